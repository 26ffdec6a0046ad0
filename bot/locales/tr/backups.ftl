## What backups mean for `/uno forget`. One of the first three is shown, and then the last.

forget-backups-daily = Yedekler silinmez. Botun günlük yedekleri, yerlerine yenileri gelene kadar (normalde { $days } gün) verilerini saklar. Başka yedek varsa, botu çalıştıran kişi onu tuttuğu sürece verilerin orada kalır.
forget-backups-old = Yedekler silinmez. Bot artık günlük yedek almıyor; ama botu çalıştıran kişi eskilerini ya da başka yedekleri tuttuğu sürece verilerin onlarda kalır.
forget-backups-none = Bot günlük yedek almıyor. Başka yedek varsa silinmez; botu çalıştıran kişi onu tuttuğu sürece verilerin orada kalır.
