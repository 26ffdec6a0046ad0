refused-banned-here = Bir moderatör seni bu sunucunun Uno masalarından ve Joker yazmaktan men etti.
refused-sanctions-full = Bu sunucunun listesi dolu: en çok { $most } kişi alır. Önce birini listeden çıkar.
