## Una mesa en un hilo

label-thread-table = Nueva mesa en un hilo
thread-name = Uno con { $name }
done-thread-table = Tienes asiento en la mesa de { $channel }.
invite-if-thread = Al abrir una mesa en un hilo se invita a { $mentions }.
permission-create_public_threads = Crear hilos públicos
refused-no-threads = Para abrir por sí mismo una mesa en un hilo, el bot necesita: { $missing }. Quien gestione el servidor puede concederlo en Ajustes del servidor > Roles, o en los permisos de este canal.
refused-threads-too-fast = En la última hora ya pediste { $most } hilos para mesas, que es el límite. `/uno iniciar` funciona en cualquier hilo sin mesa.
refused-threads-used-up = Este servidor ya tiene todos los hilos activos que permite Discord. `/uno iniciar` funciona en cualquier hilo sin mesa.
refused-thread-not-made = Discord no confirmó el hilo, así que no se abrió ninguna mesa. Inténtalo de nuevo, o usa `/uno iniciar` en un hilo sin mesa.

## Canales elegidos

refused-other-channels = Este servidor limita las mesas a { $channels }, hilos incluidos. `/uno practicar` funciona en cualquier parte.
refused-channels-gone = Este servidor limita las mesas a canales que se eliminaron. Alguien con Gestionar servidor puede elegir otros en `/uno servidor`.
server-channels-any = Las **mesas** se pueden abrir en cualquier canal.
server-channels-chosen = Las **mesas** se limitan a estos canales y sus hilos.
server-channels-gone = No se pueden abrir **mesas**: se eliminaron los canales a los que estaban limitadas.
server-channels-menu = Limitar las mesas a canales…
label-server-anywhere = Cualquier canal
