refused-sanction-yourself = Bunu kendine yapamazsın. Buradaki başka bir moderatörden iste.
refused-sanction-upward = { $player } bu sunucuda senden daha yetkili, bu yüzden ona bunu yapamazsın.
refused-rank-unknown = Discord, { $player } için yetkileri bildirmedi, bu yüzden hiçbir şey değişmedi. Birazdan yeniden dene.
refused-practice-too-fast = Son bir saatte { $most } alıştırma turu başlattın, sınır bu kadar. Daha sonra yeniden dene.
refused-lobbies-too-fast = Son bir saatte { $most } masa açtın, sınır bu kadar. Yine de bir masaya katılabilirsin.
refused-exports-too-fast = Son bir saatte { $most } kez dışa aktardın, sınır bu kadar. Daha sonra yeniden dene.
noted-banned = { $name } yasaklandı.
noted-banned-you = Yasaklandın.
