### The streamer's rewards and tip menu. $reward is always the streamer's own name for one.

## Help

about-rewards = Mostra o que dá para conseguir com { -coins } e gorjetas.
    .page = Qual página da lista
typed-rewards = recompensas
    .page = página
about-redeem = Troca { -coins } por uma recompensa.
    .name = A recompensa
typed-redeem = reivindicar
    .name = nome

## Prices. $figure is the number with its thousands marked. Further down, $price is one of these two.

rewards-coins = { $figure } { $coins ->
        [1] { -coin }
       *[other] { -coins }
    }
rewards-tokens = { $figure } { $tokens ->
        [1] token
       *[other] tokens
    }

## The list

rewards-heading = { $player } tem { $held } para { $redeem }
rewards-tip-menu = Menu de gorjetas
rewards-entry = **{ $reward }** { $is_tip ->
        [yes] por uma gorjeta de { $price }
       *[no] { $price }
    }{ $stock ->
        [none] {""}
       *[some] {" "}({ $stock })
    }
rewards-left = { $left ->
        [0] esgotada
        [1] resta 1
       *[other] restam { $left }
    }
rewards-next-page = mais com { $command }
rewards-button = { $reward } · { $price }
rewards-none = Ainda não há recompensas.
rewards-hint = { $command } mostra em que gastar { -coins }
rewards-hint-tip = Gorjeta de **{ $price }**: { $reward }

## Why one cannot be redeemed

rewards-unknown = Essa recompensa não existe. Veja { $list }.
rewards-excluded = Você não pode pedir recompensas aqui.
rewards-is-for-a-tip = **{ $reward }** está no menu de gorjetas: envie exatamente { $price }.
rewards-sold-out = Não há mais **{ $reward }** nesta live.
rewards-limit-reached = Você só pode pedir **{ $reward }** { $limit ->
        [1] uma vez
       *[other] { $limit } vezes
    } por live.
rewards-cooling = **{ $reward }** volta a ficar disponível em { $wait }.
rewards-list-full = Há recompensas demais na fila. Tente mais tarde.
rewards-too-dear = **{ $reward }** custa { $price }, e você tem { $held }.

## Buying one

rewards-redeemed = { $player } troca { $price } por **{ $reward }**. Saldo: { $held }.
rewards-tipped = { $player } manda gorjeta por **{ $reward }**!
rewards-tipped-too-late = Valeu, { $player }! Infelizmente, não há mais **{ $reward }** nesta live.
rewards-declined = { $player }, não vai dar para fazer **{ $reward }**: você recebe { $price } de volta.
rewards-feed-bought = { $player }: **{ $reward }**
rewards-foresee = Compra **{ $reward }** do menu de gorjetas.

## On the viewer's page

rewards-page-title = Recompensas
rewards-page-tip-note = Envie o valor exato
rewards-page-waiting = Na fila da live
rewards-page-need = { $coins ->
        [1] Falta
       *[other] Faltam
    } { $coins }
rewards-page-sold-out = Esgotada
rewards-page-used = Usada
rewards-page-list-full = Fila cheia

## The demo's rewards

rewards-sample-water = Pausa para a água
rewards-sample-song = Escolha a próxima música
rewards-sample-pet = Dê nome ao meu pet
rewards-sample-kiss = Mandar um beijo
