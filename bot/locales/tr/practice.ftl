### Practice, and the record against the computers.

## Commands

refused-practice-too-fast = Son bir saatte { $most } alıştırma turu başlattın, sınır bu kadar. Daha sonra yeniden dene.
command-practice = Bilgisayarlara karşı, kimse görmeden bir tur oyna
command-practice-name = alıştırma
command-practice-level = Bilgisayarlar ne kadar iyi oynasın
command-practice-level-name = seviye
command-practice-computers = Kaç bilgisayara karşı oynanacak
command-practice-computers-name = bilgisayar
command-practice-style = Hazır bir ev kuralları seti
command-practice-style-name = tarz
command-practice-deck = Hangi kartlarla oynansın
command-practice-deck-name = deste
command-practice-preset = Kayıtlı ev kuralları ve Özel Jokerler
command-practice-preset-name = şablon
command-practice-joker = Denemek istediğin Özel Joker: eline dağıtılır
command-practice-joker-name = joker
dm-pointer = Mesajları okumam ama oyun oynarım. `/uno alıştırma` ile burada, bilgisayara karşı bir tur oynayabilirsin.
refused-needs-server = Bu komut yalnızca bir sunucuda ya da grupta çalışır. Burada `/uno alıştırma` ile bilgisayara karşı bir tur oynayabilirsin.
refused-practice-open = Aynı anda tek bir alıştırma turun olabilir. `/uno alıştırma` ile ona dönebilirsin.
refused-practice-partners = Bu kurallar eşli oyun için; tam { $count } bilgisayar gerekir.
refused-practice-no-joker = Burada kullanabileceğin “{ $name }” adlı bir Joker yok. Listeden birini seç.
refused-practice-gone = O tur artık saklanmıyor. `/uno alıştırma` yenisini dağıtır.

## The round

label-practice = Alıştırma turu
label-practice-again = Yeniden oyna
label-practice-harder = { $level } seviyeyi dene
label-practice-go-on = Devam et
label-practice-anew = Yenisini dağıt
label-practice-joker = Bununla alıştırma yap
label-my-record = Karnem
practice-title = Alıştırma · { $level } · { $style }
practice-won = 🏆 Kazandın
practice-lost = Bu sefer olmadı
practice-unfinished = Bu tur bitmedi ve karnene işlenmedi. `/uno alıştırma` ile başka bir tur oynayabilirsin.
practice-not-rated = Alıştırmalar reytinge sayılmaz.
practice-move-up = Bu seviyeyi çözdün. Sırada **{ $level }** var, hazır mısın?
practice-style-menu = Başka bir tarzda yeniden oyna…
practice-give-up =
    Bitmemiş bir turun var: { $title }. Elindeki kart sayısı: { $count }.
    Yeni tur onun yerini alır; bitmemiş tur karnene işlenmez.
practice-moved = Bu alıştırma turu başka bir mesajda açık.
demo-welcome = **Yeni misin?** İpuçlarıyla bir alıştırma turu oyna ya da bir Joker yazıp **Dene** düğmesine dokun. Aşağıdaki lobi tam bir maç açar; tarzlar onun menüsünde.

## The record

practice-record-title = Bilgisayarlara karşı
practice-record = { $level } seviyeye karşı: { $rounds } turda **{ $wins }** galibiyet · seri { $streak }, rekor { $best_streak }
practice-record-none = { $level } seviyeye karşı henüz tur yok
practice-no-record = Henüz bilgisayarlara karşı bir tur bitirmedin.
practice-record-apart = Bunu yalnızca sen görürsün. Reytingini etkilemez.
board-how-to-get-on = Sıralamaya girmek için `/uno başlat` ile masa aç ve en az bir kişiye karşı reytingli bir maç bitir. Yalnızca bilgisayarlara karşı oynanan turlar `/uno istatistik` içindedir.

## Leaving

practice-ask-leave = Bu alıştırma turunu bırakıyor musun? Karnene işlenmez. Yalnızca ara verirsen `/uno alıştırma` ile 30 gün içinde dönebilirsin.
refused-practice-question-gone = Bu soru yanıtlandı ya da süresi doldu. `/uno alıştırma` turunu gösterir ya da yenisini dağıtır.
