### Sieges and the catapult. See the English catalogue for notes.

## Help

about-siege = Começa um cerco.
    .monster = Qual monstro ataca
typed-siege = cerco, cerco iniciar
    .monster = monstro
about-siege-attack = Ataca o monstro, com dano dobrado se a onda pedir.
typed-siege-attack = cerco atacar, atacar, ataque
about-siege-defend = Defende a fortaleza, com dano dobrado se a onda pedir.
typed-siege-defend = cerco defender, defender, defesa
about-siege-magic = Lança um feitiço no monstro, com dano dobrado se a onda pedir.
typed-siege-magic = cerco magia, magia, feitiço
about-load = Carrega a catapulta com seus itens, para as próximas gorjetas dispararem.
    .item = O que carregar
    .amount = Quantos
    .all = Quantos couberem
typed-load = carregar
    .item = item
    .amount = quantidade
    .all = tudo
keyword-troll = trol
keyword-dragon = dragão
keyword-slime = gosma

## Monsters

siege-monster-name = { $monster ->
        [dragon] Asa de Brasa
        [slime] Rei Gosma
       *[troll] Velho Musgoso
    }
siege-arrives = { $monster ->
        [troll] **{ $name }** marcha contra a fortaleza!
        [dragon] **{ $name }** mergulha sobre a fortaleza!
        [slime] **{ $name }** escorre rumo à fortaleza!
       *[other] **{ $name }** vem atacar a fortaleza!
    }
siege-call = { $monster ->
        [troll] { $shown ->
                [defend] O trol ergue uma rocha
                [magic] O trol vira pedra
               *[attack] O trol baixa a guarda
            }
        [dragon] { $shown ->
                [defend] O dragão toma fôlego
                [magic] O dragão ergue um escudo
               *[attack] O dragão dá um rasante
            }
        [slime] { $shown ->
                [defend] A gosma prepara uma bola
                [magic] A gosma endurece
               *[attack] A gosma expõe o núcleo
            }
       *[other] { $shown ->
                [defend] Lá vem o golpe
                [magic] Um escudo se ergue
               *[attack] A guarda baixou
            }
    }: { $command }
siege-falls = { $monster ->
        [troll] **{ $name }** cai de costas!
        [dragon] **{ $name }** fica sem fogo!
        [slime] **{ $name }** virou poça!
       *[other] **{ $name }** vai ao chão!
    }
siege-leaves = { $monster ->
        [troll] **{ $name }** vai embora rindo.
        [dragon] **{ $name }** sai voando com o ouro.
        [slime] **{ $name }** arrota e escorre para longe.
       *[other] **{ $name }** escapa.
    }

## In chat

siege-began-allies = A raid de { $raider } luta do nosso lado.
siege-how-to-fight = Digite qualquer coisa no chat para golpear. A jogada na tela vale o dobro: { $moves }.
siege-won = **A fortaleza resiste!** { $name } cai diante de { $fighters ->
        [1] uma só pessoa
       *[other] { $fighters } combatentes
    }.
siege-lost = **O portão caiu!** { $name } escapa com { $percent }% de vida.
siege-reward = **{ $coins } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    }** para quem fez uma jogada.
siege-won-catapult = A catapulta está carregada: a próxima gorjeta dispara.
siege-called-off = O cerco foi cancelado, e { $name } volta para casa.
siege-you-strike = Você causa **{ $damage }** de dano.
siege-news = { $heading }, restam { $percent }%. { $call }
siege-over = O cerco acabou.
siege-none = Nenhum monstro está atacando agora.
siege-already-on = Já há um cerco em andamento.
siege-needs-show = Um cerco precisa de uma live em andamento.
siege-switched-off = Os cercos estão desativados.
siege-monster-off = Esse monstro está desativado.
siege-move = { $shown ->
        [defend] Defender
        [magic] Magia
       *[attack] Atacar
    }

## On the overlay

siege-heading-warning = Às armas!
siege-heading-wave = Onda { $wave } de { $waves }
siege-heading-last = Último esforço
siege-heading-won = A fortaleza resiste
siege-heading-lost = O portão caiu
siege-hint-join = **Digite algo** para entrar
siege-hint-strike = **Digite algo** para golpear
siege-keep = A fortaleza
siege-allies = raid **×{ $viewers }**
siege-more = +{ $count } outros
siege-answered = { $shown ->
        [defend] Bloqueado!
        [magic] Feitiço quebrado!
       *[attack] Em cheio!
    }
siege-missed = Acertou a fortaleza!
siege-percent = { $percent }%

## The catapult

catapult-loaded = { $player } carrega { $item } ×{ $amount }. { $percent ->
        [100] A catapulta está **cheia**: a próxima gorjeta dispara.
       *[other] A catapulta está em **{ $percent }%**.
    }
catapult-feed-loaded = { $player } carrega a catapulta
catapult-fired = { $player } dispara a catapulta, carregada por { $loaders }, e causa mais **{ $damage }** de dano!
catapult-fired-by = { $player } dispara!
catapult-loaded-by = Carregada por **{ $loaders }**
catapult-players = { $count } { $count ->
        [1] pessoa
       *[other] pessoas
    }
catapult-others = { $count ->
        [1] mais uma pessoa
       *[other] mais { $count }
    }
catapult-prompt = Uma gorjeta dispara
catapult-figure-full = Cheia
catapult-status-empty = Uma vitória ou seus itens a carregam
catapult-status-spent = Descansa até a próxima live
catapult-hint = { $command } carrega a catapulta, e uma gorjeta dispara
catapult-off = Não há catapulta para carregar aqui.
catapult-full = A catapulta está cheia, então guarde seus itens. A próxima gorjeta dispara.
catapult-spent = A catapulta já fez tudo o que podia nesta live, então guarde seus itens.
catapult-not-held = Você não tem { $item }.
catapult-too-few = Você só tem { $item } ×{ $held }.
catapult-too-precious = { $item } vale mais que uma carga inteira, então é melhor guardar.
catapult-worthless = Não dá para vender { $item }, então também não dá para carregar.

## On the viewer's page

siege-page-join = Entrar
siege-page-double = Vale o dobro
siege-page-struck = Feito
catapult-page-title = A catapulta
catapult-page-load = Carregar
catapult-page-no-loot = Sem itens
catapult-page-spent = Descansando
