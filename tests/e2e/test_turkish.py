"""Playing in Turkish, and which screen follows whose language."""

import re
from random import Random

import pytest
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.ui.catalogue import catalogue_of, missing, source
from tests.e2e.editing import manager, open_menus
from tests.e2e.player import play_match

COMMAND, GROUP = 1, 2
SHOWN = {"content", "label", "description", "placeholder", "title"}
ALSO_TURKISH = {
    "uno",
    "joker",
    "bot",
    "discord",
    "emoji",
    "karaoke",
    "at",
    "an",
    "on",
    "top",
    "final",
    "mod",
    "admin",
    "roller",
}
NEVER_TRANSLATED = {"english", "fire", "effect", "json", "mb", "utf", "csv", "dm", "europe", "yyyy"}
NAMES = r"Game Night|\bFlip\b|\bAutoMod\b|/uno-event\b"
LOOKS_ENGLISH = r"\bKart say\b|\bOf Of\b|\bJoker'in\b"
"""Turkish phrases whose words would be English anywhere else."""


class Texts(Visitor):
    def __init__(self, text):
        self.found = []
        self.visit(parse(text))

    def visit_TextElement(self, node):  # noqa: N802
        self.found.append(node.value)


def words_in(texts):
    """Without names, a file's keywords, single letters, or the tags that Discord draws."""
    text = re.sub(rf"{NAMES}|{LOOKS_ENGLISH}|<[^<>\s]+>|`[a-z_]+`", " ", " ".join(texts))
    return {word.lower() for word in re.findall(r"[^\W\d_]{2,}", text)}


def standing_in():
    """The English words of messages that are not translated yet."""
    english = catalogue_of("en")
    parts = {part for name in missing("tr") for part in english.needs(name)}
    return words_in(Texts("\n".join(english.texts[part] for part in parts)).found)


ENGLISH = words_in(Texts(source("en")).found) - ALSO_TURKISH - NEVER_TRANSLATED - standing_in()


def shown(payload):
    if isinstance(payload, list):
        return [text for each in payload for text in shown(each)]
    if not isinstance(payload, dict):
        return []
    own = [value for key, value in payload.items() if key in SHOWN and value]
    typed = [payload["value"]] if "value" in payload and "max_length" in payload else []
    return own + typed + shown(list(payload.values()))


def sent(world):
    """Every text that the bot has sent, also those that it has since edited away."""
    return shown([request.json for request in world.env.http_requests if "/commands" not in request.path])


def english_in(texts):
    return {text: found for text in texts if (found := words_in([text]) & ENGLISH)}


def parts_of(command):
    for part in command.get("options", ()):
        yield part
        yield from parts_of(part)


def turkish_name(part):
    return part["name_localizations"]["tr"]


@pytest.fixture
def uno(world):
    """The slash commands as they were registered."""
    return [each for each in world.env.backend.commands[None].values() if each["type"] == 1]


@pytest.fixture
def friends(world):
    """Ayşe manages the server."""
    return manager(world, "Ayşe", locale="tr"), world.person("Işık", locale="tr")


def test_no_english_is_left_in_the_turkish_files():
    assert english_in(Texts(source("tr")).found) == {}


def test_no_suffix_hangs_on_a_name_a_card_a_number_or_a_time():
    assert re.findall(r"\{ (?:\$|NUMBER)[^{}]*\}[*`_]*['’]?[^\W\d_]+", source("tr")) == []


async def test_two_friends_and_a_computer_finish_a_match_without_meeting_english(world, friends):
    ayse, isik = friends
    isik.close_dms()
    await world.deal(ayse, isik, target=50, computers=1)
    await ayse.slash("uno scores")
    await play_match(world, friends, Random(1))
    assert "kazandı" in world.table.text and "Rövanş" in ayse.hand.labels
    [chart] = world.table.blocks(12)[0]["items"]
    assert chart["description"] in sent(world)

    board = await isik.slash("uno leaderboard")
    assert "galibiyet** · 1 maç" in (await isik.press(board, "Galibiyet")).text
    assert "Reyting" in (await ayse.slash("uno stats")).text
    assert english_in(sent(world)) == {}


async def test_help_settings_and_refusals_are_in_turkish(world, friends):
    ayse, isik = friends
    page = await isik.slash("uno help")
    assert "**Atla** (20)" in (await isik.press(page, "Kartlar")).text
    assert "`/uno başlat`" in (await isik.press(page, "Komutlar")).text
    await isik.choose(await isik.slash("uno settings"), "Hemen")
    await isik.press(await isik.slash("uno forget"), "Vazgeç")
    await ayse.press(await ayse.slash("uno-admin server"), "Görevleri kapat")

    assert "Sunucuyu Yönet" in (await isik.slash("uno-admin server")).text
    assert "masa yok" in (await isik.slash("uno hand")).text
    assert "Yok adında bir şablon yok" in (await isik.slash("uno start", preset="Yok")).text
    lobby = await world.lobby(ayse)
    assert "En az iki oyuncu" in (await ayse.press(lobby, "Başlat")).text
    assert "kurucu karar verir" in (await isik.slash("uno stop")).text
    assert "artık çalışmıyor" in (await isik.tap(lobby, "uno:eski")).text
    assert english_in(sent(world)) == {}


async def test_the_editors_are_in_turkish(world, friends):
    ayse, isik = friends
    editor = await open_menus(ayse)
    for effect in editor.menus[0]["options"]:
        await ayse.choose(editor, effect["label"])
    await ayse.choose(editor, "Kart çektir")
    await ayse.choose(editor, "Kim: sen")
    assert "Sen 2 kart çekersin." in editor.text
    await ayse.submit(await ayse.press(editor, "Kaydet"), name="Dolu")
    assert "Dolu" in (await isik.slash("uno joker list")).text
    await ayse.choose(editor := await open_menus(ayse), "🎤 Karaoke")
    await ayse.press(editor, "Ad ve görev yaz")
    assert {"Kartın üzerine yaz", "Bir şarkıdan bir dize söyle"} <= set(sent(world))

    rules = await ayse.press(await world.lobby(ayse, isik), "Kurallar")
    await ayse.choose(await ayse.choose(rules, "Yedi-sıfır"), "Araya girme")
    await ayse.press(rules, "Jokerler")
    await ayse.press(rules, "Şablonlar")
    await ayse.submit(await ayse.press(rules, "Şablon olarak kaydet"), name="Cuma")
    assert "1 oyuncunun onayı bekleniyor" in (await ayse.press(rules, "Kaydet")).text
    assert "Yedi-sıfır" in (await isik.slash("uno rules")).text
    assert "1 Joker ve 1 şablon" in (await ayse.slash("uno joker export")).text
    assert english_in(sent(world)) == {}


async def test_a_private_screen_follows_its_readers_discord_or_else_their_setting(world):
    ada, isik = world.person("Ada"), world.person("Işık", locale="tr")
    await world.deal(ada, isik)
    await world.rig("R7 GS", "R7 GS")
    assert "🟩Skip" in ada.hand.text and "🟩Atla" in isik.hand.text

    assert "Ayarların" in (await ada.choose(await ada.slash("uno settings"), "Türkçe")).text
    settings = await isik.choose(await isik.slash("uno settings"), "English")
    await ada.press(ada.hand, ada.label(ada.hand, "move"))
    await world.wait(3)
    assert "🟩Atla" in ada.hand.text and "Diğer" in ada.hand.labels
    assert "🟩Skip" in isik.hand.text and "More" in isik.hand.labels
    assert "Uno oyna" in (await ada.slash("uno help")).text

    await isik.choose(settings, "The same as my Discord")
    assert "Uno oyna" in (await isik.slash("uno help")).text


@pytest.mark.parametrize(
    ("locale", "own", "servers", "join"),
    [
        ("tr", None, None, "Katıl"),
        ("en-US", None, None, "Join"),
        ("en-US", "Türkçe", None, "Katıl"),
        ("tr", None, "English", "Join"),
        ("en-US", None, "Türkçe", "Katıl"),
    ],
)
async def test_the_table_follows_the_server_or_else_its_host(world, locale, own, servers, join):
    host = manager(world, locale=locale)
    guest = world.person("Bo", locale="tr" if join == "Join" else "en-US")
    for command, language in (("uno settings", own), ("uno-admin server", servers)):
        if language:
            await host.choose(await host.slash(command), language)
    lobby = await world.lobby(host, guest)
    assert join in lobby.labels
    await host.press(lobby, host.label(lobby, "start"))
    await world.wait(1)
    await guest.press(world.table, world.table.labels[0])
    await world.wait(2)
    assert join in world.table.labels


async def test_the_command_is_registered_with_turkish_names_descriptions_and_choices(uno):
    parts = [part for each in uno for part in parts_of(each)]
    choices = [turkish_name(choice) for part in parts for choice in part.get("choices", ())]
    commands = [*uno, *(part for part in parts if part["type"] in (COMMAND, GROUP))]
    descriptions = [command["description_localizations"]["tr"] for command in commands]
    assert {"Galibiyet", "Bu hafta"} <= set(choices)
    assert english_in([*map(turkish_name, parts), *descriptions, *choices]) == {}


async def test_the_options_are_described_in_turkish(uno):
    options = [part for each in uno for part in parts_of(each) if part["type"] not in (COMMAND, GROUP)]
    descriptions = [option["description_localizations"]["tr"] for option in options]
    assert "Kim çıkarılsın" in descriptions
    assert english_in(descriptions) == {}
