### The lines of `../en/gathering.ftl`, which has the notes on them.

## Help

about-gather = Começa uma expedição, por padrão no seu melhor lugar.
    .activity = O que fazer
    .location = Aonde ir
about-pick = Escolhe uma casa da sua expedição, de A1 a D4.
    .tile = Uma coluna e uma linha, como B3
about-cast = Começa a próxima tentativa de uma expedição de reflexo.
about-now = Reage ao sinal em uma expedição de reflexo.
about-left = Acompanha um puxão para a esquerda.
about-right = Acompanha um puxão para a direita.
about-leave = Encerra sua expedição com o que achou, ou sai da fila.
about-places = Lista os lugares de uma atividade, com seus requisitos e condições.
    .activity = O que fazer
about-me = Mostra suas perícias, energia, ferramentas e { -coins }.
about-bag = Mostra seus itens e { -coins }.
    .page = Qual página de uma lista longa
about-sell = Vende um item por { -coins }, ou tudo o que você achou.
    .item = O que vender
    .amount = Qual quantidade
    .all = Tudo desse item, ou tudo o que você achou
about-shop = Lista o que dá para comprar com { -coins }.
    .page = Qual página de uma lista longa
about-buy = Compra um item da loja.
    .item = O que comprar
    .amount = Qual quantidade
about-trade-offer = Oferece itens ou { -coins } a alguém, como troca ou presente.
    .player = Com quem
    .terms = Por exemplo: 3 carvão por 20 { -coins }
about-trade-accept = Aceita a troca oferecida a você.
    .player = A oferta de quem
about-trade-refuse = Recusa uma troca, ou retira a sua oferta.

## Goods

gathering-coins = { $coins } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    }
gathering-items = { $items } { $items ->
        [1] item
       *[other] itens
    }
gathering-loot = { $amount ->
        [1] { $item }
       *[other] { $item } ×{ $amount }
    }
gathering-loot-rare = **{ $loot }**

## What an activity says where its streamer has left the wording blank

gathering-default-doing = coletando
gathering-default-found = Achou
gathering-default-empty-handed = Nada desta vez
gathering-default-choose = Escolha uma casa
gathering-default-nothing = Nada aí
gathering-default-hazard = Perigo!
gathering-default-start = Começar
gathering-default-waiting = Espere…
gathering-default-decoy = Ainda não…
gathering-default-signal = Já!
gathering-default-early = Cedo demais!
gathering-default-late = Tarde demais!
gathering-default-pull = Puxa
gathering-default-lost = Escapou!
gathering-default-search = Ache
gathering-default-wrong = Aí não!
gathering-default-time-up = Acabou o tempo!

## Starting a run

gathering-hint = Digite { $commands } e ache tesouros
gathering-hint-sell = { $sell } troca seus achados por { -coins } para a { $shop }
gathering-too-many-runs = Tem gente demais coletando agora. Tente daqui a pouco.
gathering-already-running = Você já está em uma expedição. { $leave } encerra.
gathering-already-queued = Você está na posição { $place } da fila. { $leave } libera seu lugar.
gathering-out-of-reach = Para coletar é preciso ver a live ou receber respostas, e nada disso chega aqui.
gathering-no-activities = Ainda não há nada para coletar aqui.
gathering-no-such-place = Esse não é um lugar de { $activity }.
gathering-locked = { $location } exige { $needs }.
gathering-needs-tool = uma ferramenta: { $tools }
gathering-skill = { $skill } { $level }
gathering-too-tired = Você tem { $left } de energia para { $activity }, e esta expedição gasta { $cost }. Volte em { $wait }.
gathering-queue-full = A fila da coleta está cheia. Tente daqui a pouco.
gathering-queued = { $player } está na **posição { $place }** da fila, e só gasta energia quando começar.
gathering-called-up = { $player }, é a sua vez: **{ $location }**! { $prompt }
gathering-queue-left = { $player } sai da fila.

## Moves that are refused

gathering-no-run = Você não está em uma expedição. { $gather } começa uma.
gathering-still-queued = Sua expedição não começou. Você está na posição { $place } da fila.
gathering-place-gone = Esse lugar não existe mais.
gathering-other-minigame = Esta expedição se joga com { $command }.
gathering-name-a-tile = Diga uma casa de A1 a D4, como { $example }.
gathering-tile-open = Essa casa já está aberta.
gathering-tile-out-of-reach = Aqui você só pode escolher uma casa colada em outra já aberta.
gathering-tile-picked = Você já escolheu essa casa.
gathering-move-repeated = Essa jogada já valeu.
gathering-round-not-begun = A próxima rodada ainda não começou.
gathering-attempt-begun = Esta tentativa já começou.
gathering-attempt-not-begun = A próxima tentativa ainda não começou.
gathering-still-pulling = Está puxando para a { $side ->
        [left] esquerda
       *[right] direita
    }!
gathering-not-pulling = Ainda não tem nada puxando.

## A run's card

gathering-status-strong = **{ $wording }**
gathering-status-found = { $wording } { $loot }
gathering-status-ready = Prepare-se
gathering-status-halfway = Boa! Mais uma…
gathering-status-pull = **{ $wording } para a { $side ->
        [left] esquerda
       *[right] direita
    }!**
gathering-status-search = { $search } { $emoji } **{ $item }**
gathering-status-search-wrong = **{ $wording }** { $search } { $emoji }
gathering-status-search-again = Mais um! { $search } { $emoji }
gathering-status-hazard = **{ $wording }** Salva { $kept } de { $found }
gathering-status-left = Volta para casa
gathering-status-idle = Se distraiu
gathering-status-called-off = Cancelada, energia devolvida
gathering-progress-tries = { $tries } { $tries ->
        [1] chance
       *[other] chances
    }
gathering-progress-attempt = Chance { $attempt } de { $attempts }
gathering-progress-round = Rodada { $round } de { $rounds }
gathering-progress-skill = Nível { $level }!
gathering-xp = +{ $xp } XP
gathering-energy = Energia { $energy }/{ $full }
gathering-prompt-type = Digite { $command }
gathering-prompt-signal = { $command } no sinal
gathering-prompt-play = { $command } para jogar
gathering-button-left = ⬅️ Esquerda
gathering-button-right = Direita ➡️
gathering-button-now = Já!
gathering-button-leave = Sair

## Traits and conditions

gathering-condition = { $condition } até { $hour }:00 UTC
gathering-rule-only-next-to-opened = Escolha ao lado das abertas
gathering-rule-clustered-finds = Os achados ficam juntos
gathering-rule-unstable = Um perigo leva tudo
gathering-rule-false-alarms = Cuidado com alarmes falsos
gathering-rule-twice = Reaja duas vezes por achado
gathering-rule-fragile = Um erro e acabou
gathering-rule-glimpse = As casas logo se fecham
gathering-rule-reshuffle = Um erro embaralha tudo
gathering-rule-twin = São dois por rodada
gathering-effect-harder = Dificuldade +{ $steps }
gathering-effect-easier = Dificuldade −{ $steps }
gathering-effect-rare-loot = +{ $percent }% de itens raros
gathering-effect-extra-items = +{ $items } { $items ->
        [1] item
       *[other] itens
    } por achado
gathering-effect-xp = +{ $percent }% de XP
gathering-effect-extra-energy = Gasta mais { $energy } de energia

## A run in replies

gathering-run-introduced = { $player } está { $doing }: **{ $location }**. { $status }
gathering-run-status = { $player }: { $status }
gathering-run-haul = { $location }: { $haul }
gathering-skill-raised = **{ $skill } subiu para { $level }!**
gathering-location-opened = Novo lugar: **{ $location }**
gathering-location-opened-with-tool = Novo lugar: **{ $location }**, com uma ferramenta de grau { $tier }
gathering-feed-found = { $player } acha { $item }
gathering-feed-amount = ×{ $amount }
gathering-feed-sold = { $player } vende { $goods }
gathering-feed-coins = +{ $coins }
gathering-feed-closed = { $player } volta para casa: o lugar fechou

## Skills

gathering-wallet = { $player }: { gathering-coins }
gathering-standing-skill = **{ $skill } { $level }**{ $next ->
        [none] {""}
       *[some] {" "}({ $xp }/{ $next } XP)
    }
gathering-standing-energy = energia { $energy }/{ $full }{ $wait ->
        [none] {""}
       *[some] {" "}(+1 em { $wait })
    }
gathering-bag-empty = A mochila está vazia. Use { $gather } para enchê-la.
gathering-next-page = { $command } para ver mais
gathering-places = { $player }: { $activity }
gathering-place-locked = **{ $location }** exige { $needs }
gathering-place = **{ $location }**{ $modifiers ->
        [none] {""}
       *[some] {" "}({ $modifiers })
    }

## The shop

gathering-shop = { $player } tem { gathering-coins } para { $buy }
gathering-shop-empty = A loja não tem nada à venda.
gathering-shop-item = **{ $item }** { $price }
gathering-shop-tool = **{ $item }** { $price } ({ $activity } grau { $tier }, +{ $bonus })
gathering-buy-what = Diga um item, como em { $example }. { $shop } mostra todos.
gathering-too-dear = Isso custa { $cost }, e você tem { $held }. { $sell } vende seus achados.
gathering-bought = { $player } compra { $goods } por { $cost }, e agora tem { $held }.
gathering-sell-what = Digite { $one } ou { $all }.
gathering-no-such-item = Esse item não existe.
gathering-holds-none = Você não tem { $item }.
gathering-holds-too-few = Você só tem { $item } ×{ $held }.
gathering-unsellable = Não dá para vender { $item }.
gathering-no-loot = Você não tem achados para vender. Ferramentas e itens da loja se vendem pelo nome.
gathering-sold = { $player } vende { $goods } por { $cost }, e agora tem { $held }.

## Trades

gathering-trade-offered = { $from } oferece { $gives } para { $to } { $wants ->
        [none] de presente
       *[some] por { $wants }
    }. Responda com { $accept } ou { $refuse }.
gathering-trade-accepted = Fechado! { $from } dá { $gives } para { $to } { $wants ->
        [none] de presente
       *[some] por { $wants }
    }.
gathering-trade-off = A troca entre { $from } e { $to } foi desfeita.
gathering-trade-how-to-accept = Para aceitar a troca, digite { $command }.
gathering-trade-how-to-refuse = Para recusar a troca, digite { $command }.
gathering-trade-with-whom = Diga com quem você quer trocar.
gathering-trade-unreadable = Ponha um item ou { -coins } de cada lado, em números inteiros: { $example }.
gathering-trade-no-offer = Você não tem nenhuma oferta aberta.
gathering-trade-other-offer = A oferta aberta para você é de { $player }.
gathering-trade-with-self = Você precisa de outra pessoa para trocar.
gathering-trade-with-banned = Essa pessoa está fora dos jogos.
gathering-trade-already-offering = Você tem uma oferta aberta. { $cancel } retira.
gathering-trade-partner-busy = { $player } acabou de receber outra oferta. Tente daqui a pouco.
gathering-trade-too-many = São ofertas demais de uma vez. Tente daqui a pouco.
gathering-trade-short = { $player } não tem o bastante para essa troca.

## What follows a command in an example

gathering-example-buy = ITEM
gathering-example-sell = ITEM [quantidade]
gathering-example-trade = NOME 3 ITEM por 20 { -coins }

## Scores

gathering-board = Coleta
gathering-points = +{ $points }
