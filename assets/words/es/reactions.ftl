about-react = Muestra los comandos propios de este canal, o usa uno.
    .name = Cuál
    .target = Para quién es
typed-react = reaccionar
    .name = nombre
    .target = objetivo

reactions-commands = { $commands ->
        [none] Este canal no tiene comandos propios para ti.
       *[some] Comandos propios de este canal: { $commands }
    }
reactions-needs-role = { $command } requiere el rol de { $role }.
reactions-not-now = { $paused ->
        [yes] { $command } está en pausa, igual que los juegos.
       *[no] { $command } solo funciona donde se ve el directo.
    }
reactions-cooldown = { $command } vuelve a estar listo en { $time }.

reactions-everyone = todo el mundo
reactions-flag = { $flag ->
        [yes] sí
       *[no] no
    }
reactions-test-player = Prueba
reactions-test-thing = Ejemplo
