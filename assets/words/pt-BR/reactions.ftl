about-react = Mostra os comandos próprios deste canal, ou usa um deles.
    .name = Qual
    .target = Para quem é
typed-react = reagir
    .name = nome
    .target = alvo

reactions-commands = { $commands ->
        [none] Este canal não tem comandos próprios para você.
       *[some] Comandos próprios deste canal: { $commands }
    }
reactions-needs-role = { $command } exige o cargo de { $role }.
reactions-not-now = { $paused ->
        [yes] { $command } está em pausa, junto com os jogos.
       *[no] { $command } só funciona onde a live aparece.
    }
reactions-cooldown = { $command } volta em { $time }.

reactions-everyone = todo mundo
reactions-flag = { $flag ->
        [yes] sim
       *[no] não
    }
reactions-test-player = Teste
reactions-test-thing = Exemplo
