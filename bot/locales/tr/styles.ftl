### Named sets of rules. A menu shows the name and what it means, in 100 characters each.

style-official = Resmî
style-official-means = Klasik deste, kitapçıktaki kurallar; ev kuralı yok
style-family = Aile
style-family-means = +2 üstüne +2, +4 üstüne +4 oynanır. +4 hep serbesttir, turlar sayıyla açılır
style-party = Parti
style-party-means = Cezaları katla, sıranı beklemeden araya gir, 7 ve 0 ile eller değişsin
style-chaos = Kaos
style-chaos-means = Parti kurallarına ek olarak seriler, bulana kadar çekme, Atla ve Yön Değiştir ile cezadan kaçma
style-no_mercy = Acımasız
style-no_mercy-means = +6 ve +10 kartlı zorlu deste. 25 karta ulaşan turdan elenir
style-custom = Özel
style-menu = Bir tarzdan başla…
