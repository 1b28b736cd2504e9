### Raffles. $prize is the streamer's own text, and may be empty.

## Help

about-raffle = Entra no sorteio, de graça.
typed-raffle = sorteio, sorteio entrar
about-raffle-open = Abre um sorteio.
    .prize = O que será sorteado
typed-raffle-open = sorteio abrir
    .prize = prêmio
about-raffle-admit = Deixa quem acabou de chegar entrar neste sorteio.
typed-raffle-admit = sorteio liberar
about-raffle-draw = Sorteia o prêmio, ou sorteia de novo.
typed-raffle-draw = sorteio sortear
about-raffle-close = Encerra o sorteio, com ou sem resultado.
typed-raffle-close = sorteio encerrar

## Refusals

raffle-off = Os sorteios estão desativados.
raffle-none = Não há nenhum sorteio rolando.
raffle-too-late = O sorteio não aceita mais participantes.
raffle-entered-already = Você já está participando. Cada pessoa tem um só bilhete.
raffle-excluded = Você não pode participar dos sorteios daqui.
raffle-too-new = Os sorteios são para quem já escreveu aqui em { $days } dias diferentes. Até a próxima!
raffle-prize-too-long = O prêmio pode ter no máximo { $most } caracteres.
raffle-already-on = Já há um sorteio. Antes, digite { $draw } ou { $close }.
raffle-being-drawn = O sorteio já está acontecendo.
raffle-nobody = { $again ->
        [yes] Não sobrou ninguém para sortear.
       *[no] Ninguém entrou ainda.
    }

## In chat

raffle-opened = { $prize ->
        [none] Sorteio aberto!
       *[some] Sorteio aberto, valendo **{ $prize }**!
    } Digite { $command } para participar de graça.
raffle-opened-to-all = Quem acabou de chegar também participa! Digite { $command } se ainda não digitou.
raffle-enter = Participar de graça
raffle-entered = { $player } entrou no sorteio. Boa sorte!
raffle-drawing = Sorteando entre { $entrants } { $entrants ->
        [1] bilhete
       *[other] bilhetes
    }…
raffle-won = { $prize ->
        [none] { $winner } ganhou o sorteio!
       *[some] { $winner } ganhou **{ $prize }**!
    }
raffle-called-off = O sorteio foi cancelado.
raffle-closed = O sorteio foi encerrado.

## On the overlay's card and the viewer's page, which have little room

raffle-title = Sorteio
raffle-title-winner = Deu sorte!
raffle-no-prize = Uma surpresa
raffle-card-enter = Digite { $command }, é de graça
raffle-page-drawing = Sorteando…
raffle-page-entrants = { $entrants } { $entrants ->
        [1] bilhete
       *[other] bilhetes
    }
raffle-page-entered = Você está dentro
raffle-page-winner = Quem ganhou: { $winner }
raffle-sample-prize = Um pôster autografado
