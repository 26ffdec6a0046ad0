refused-sanction-yourself = No puedes hacer eso con tu propia cuenta. Pídeselo a otra persona que modere aquí.
refused-sanction-upward = { $player } tiene más permisos que tú en este servidor, así que no puedes hacerle eso.
refused-rank-unknown = Discord no dijo qué permisos tiene { $player }, así que nada cambió. Vuelve a intentarlo en un momento.
refused-practice-too-fast = Empezaste { $most } rondas de práctica en la última hora, que es el límite. Vuelve a intentarlo más tarde.
refused-lobbies-too-fast = Abriste { $most } mesas en la última hora, que es el límite. Aún puedes unirte a una.
refused-exports-too-fast = Exportaste { $most } veces en la última hora, que es el límite. Vuelve a intentarlo más tarde.
noted-banned = Vetaron a { $name }.
noted-banned-you = Te vetaron.
