"""The tokens that the real process keeps between runs."""

import stat

from bot.store.db.token_file import TokenFile, token_files
from tests.loopback.process import RUN


async def test_tokens_outlast_a_stop_and_a_kill_and_are_in_no_other_file(club):
    party = await club.dealt()
    ada, bo = party.players
    await party.settles()
    file = TokenFile(club.bot.database, club.discord.application.id)
    taps = [await ada.user.press(party.table, "My hand")]
    assert await club.bot.terminate() == 0  # at once, so that the stop has to save the token
    await club.bot.start()
    taps.append(await bo.user.press(party.table, "My hand"))
    await club.until(lambda: taps[1].token in {token.secret for token in file.read()})
    club.bot.kill()
    assert stat.S_IMODE(file.path.stat().st_mode) == 0o600
    party.rig("R7 G2 G3", "B7 B2")
    await club.bot.start()
    await taps[0].message.until(lambda hand: hand.button("Red 7"))
    await ada.user.press(taps[0].message, "Red 7")
    await taps[1].message.until(lambda hand: hand.button("Blue 7") and "Your turn" in hand.text)

    club.bot.kill()
    for target, exit_code in ((club.bot.folder / "copy", 0), (token_files(club.bot.database)[1], 1)):
        club.bot.command = (*RUN[:-1], "backup", str(target))
        assert await club.bot.run() == exit_code
    others = [path for path in club.bot.folder.rglob("*") if path.is_file()]
    holders = {path for path in others for tap in taps if tap.token.encode() in path.read_bytes()}
    assert holders == {file.path}
