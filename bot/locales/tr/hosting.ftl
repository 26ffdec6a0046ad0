# Opening tables, and commands that reach a shelved match.

## Limits and access

refused-too-many-seats = { $most } açık masada oturuyorsun; sınır bu kadar. Rafa kaldırılan maçlar da sayılır. Birinin kanalında `/uno ayrıl` ya da `/uno bitir` ile yer açabilirsin. En uzun süredir kullanılmayanlar: { $channels }.
refused-too-many-tables = Bu sunucuda { $most } açık masa var; sınır bu kadar. Rafa kaldırılan maçlar da sayılır. Bir kurucu ya da moderatör, masanın kanalında `/uno bitir` ile yer açabilir.
refused-no-access = Şu anda { $channel } kanalını kullanamıyorsun, bu yüzden orada hiçbir şey değişmedi.
refused-access-unknown = Discord, { $channel } kanalını kullanıp kullanamadığını bildirmedi; hiçbir şey değişmedi. Birazdan tekrar dene.
refused-channel-gone = Bot o masanın kanalını bulamıyor. Başka bir kanalda `/uno başlat` ile masa açabilirsin.
refused-bot-not-in-thread = Bot, { $channel } özel alt başlığında değil; bu yüzden orada masayı güncel tutamaz. Eklemek için alt başlıkta { $bot } diye etiketle, sonra tekrar dene.
refused-cannot-post-there = Önce bota { $channel } kanalında şu izinler verilmeli: { $missing }.

## Rematches

refused-another-match = { $channel } kanalında başka bir maç sürüyor. Masasındaki Katıl düğmesine dokun ya da maç bitince rövanş iste.
refused-another-match-yours = { $channel } kanalında başka bir maç sürüyor ve sen de o maçtasın.
done-joined-lobby = { $channel } kanalında başka bir lobi açık ve orada yerin hazır.
done-rematch-changed = { $channel } kanalında yerin hazır ama kurallar değişti. Orada oku, sonra { label-approve } düğmesine dokun.

## Shelved matches. A $match is a shelved-match.

shelved-match = { $progress } · { $names } · { $when } duraklatıldı
shelved-scores = **Raftaki maç:** { $match }
shelved-ask-stop =
    ### Raftaki bu maç bitirilsin mi?
    { $match }
    Maç olduğu gibi biter. Bu işlem geri alınamaz.
shelved-ask-leave =
    ### Raftaki bu maçtan ayrılıyor musun?
    { $match }
    Kartlarını bırakırsın; yeterli oyuncu kalmazsa maç biter. Bu işlem geri alınamaz.
shelved-which-stop = Raftaki hangi maçı bitirmek istiyorsun?
shelved-which-leave = Raftaki hangi maçtan ayrılmak istiyorsun?
shelved-which-scores = Raftaki hangi maçın puanlarını görmek istiyorsun?
shelved-which-resume = Hangi maça devam etmek istiyorsun?
shelved-more = Yer açılınca gösterilecek daha eski maçlar: { $count }
shelved-kept = Vazgeçildi: bu işlem maçı değiştirmedi.
label-shelved-stop = Bu maçı bitir
label-shelved-leave = Bu maçtan ayrıl
label-shelved-choose = Bir maç seç
