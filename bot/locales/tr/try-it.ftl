### The Joker editor's Try it. $verdict is more, less, or unclear for a gap within its margin of error.

label-joker-try = Dene
try-title = Deneme: { $joker }
try-turn = Örnek bir turda
try-answer = Bir ceza kartına karşı
try-hands = Kart sayıları:
try-waiting = Bilgisayarlar bu kartla birkaç yüz tur oynuyor. Sonuçlar burada görünecek.
try-rounds = Bilgisayarların oynadığı { $rounds } turda
try-wins = { $verdict ->
    [more] Sahibine yarıyor
    [less] Sahibine zarar veriyor
   *[unclear] Sahibine belirgin bir yararı ya da zararı yok
}: kazanma oranı %{ $joker }, düz bir Jokerle %{ $blank } (artı eksi { $margin }).
try-turns = { $verdict ->
    [more] Turlar uzuyor
    [less] Turlar kısalıyor
   *[unclear] Turların uzunluğu belirgin biçimde değişmiyor
}: { $joker } hamle, düz bir Jokerle { $blank } (artı eksi { $margin }).
try-method = Orta seviyede dört bilgisayar resmî kurallarla { $deals } dağıtımı, iki kartın her biri aynı oyuncudayken birer kez oynar. “Artı eksi”, farkın hata payıdır (%95 güvenle). Puanlar, görevler ve yazılı kurallar ölçülmez; insanlar da farklı oynar.
try-failed = Bilgisayar turları oynanamadı. Botu çalıştıran kişi nedenini kayıtlarda bulabilir.
refused-trial-running = Önceki denemenin turları hâlâ oynanıyor. Bitince bunu dene.
refused-trial-rationed = Bilgisayarlara saatte { $most } kez deneme oynatabilirsin. Sonuçlar için daha sonra tekrar dene.
refused-trial-busy = Bilgisayarlar başkalarının Jokerleriyle meşgul. Sonuçlar için daha sonra tekrar dene.
refused-trial-too-long = Bilgisayar turları çok uzun sürdüğü için durduruldu; sonuç yok.
