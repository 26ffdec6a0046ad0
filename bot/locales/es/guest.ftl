table-lapsed = Este mensaje dejó de actualizarse. Con un toque verás la mesa como está ahora.
label-show-table = Mostrar la mesa
waiting-for-hand = ⏸️ La partida espera a { $name }: hay que tocar **{ label-my-hand }** en la mesa.
label-play-on = Seguir sin esperar
refused-play-on-early = Todavía hay tiempo. La CPU puede tomar sus cartas { $when }.
refused-private-only = Aquí Discord solo te muestra mis respuestas a ti, así que nadie podría unirse a una mesa. Hacen falta los permisos Enviar mensajes y Usar aplicaciones externas, o un servidor que me haya añadido. Aun así puedes practicar.
refused-automod = El AutoMod de este servidor bloqueó ese mensaje. Puede ser por un nombre o por el texto de un Joker.
