## Refusals of a last round

refused-last-round-already = Bu zaten son tur.
refused-last-round-no-say = Maçın ne zaman biteceğine yalnızca maçta oynayan kişiler karar verir.
refused-last-round-stale = Bu, önceki bir turla ilgiliydi; o yüzden sayılmadı.
refused-last-round-once = Bunu zaten bir kez önerdin. Sonraki turda yeniden önerebilirsin.
refused-last-round-no-seats = Bu maçın son turu, yani katılabileceğin başka tur yok. Rövanşa katılabilirsin.
