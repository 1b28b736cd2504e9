### The lines of `../en/core.ftl`, which has the notes on them.

## The gaps between the items of a list

list-comma = {", "}
list-or = {" ou "}
list-and = {" e "}
list-sentences = {" "}

## Waits

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-and-minutes = { $hours } h { $minutes } min

## What points and coins are called

-point = ponto
-points = pontos
-Points = Pontos
-pt = pt
-pts = pts
-coin = moeda
-coins = moedas
-Coins = Moedas

## Terms that many messages share

points-amount = { $negative ->
        [yes] −{ $points }
       *[no] { $points }
    } { $points ->
        [1] { -pt }
       *[other] { -pts }
    }
period = { $period ->
        [day] hoje
        [week] esta semana
        [month] este mês
        [year] este ano
       *[all] desde sempre
    }
role = { $role ->
        [moderator] moderador
        [manager] gerente
        [admin] administrador
       *[viewer] espectador
    }
someone = Alguém
anonymous = Anônimo

## Commands

refusal = { $player }: { $reason }
command-failed = Algo deu errado com esse comando, então ele não fez nada.
command-too-fast = Vá com calma. Tente de novo em { $wait }.
command-usage = Digite { $usage }.
command-incomplete = Digite { $commands }.
command-siblings = Também tem { $commands }.
command-needs-role = { $command } exige o cargo de { $role }.
command-banned = Você não pode mais jogar aqui.
command-paused = Os jogos estão pausados agora.
command-between-shows = Os jogos descansam até a próxima live.
help-no-such-command = Esse comando não existe. { $help } mostra todos.
help-games = Jogue com { $games }.
help-more = { $help } explica um comando.
help-all = Veja também { $commands }.
help-commands = Comandos ({ $help } explica um): { $commands }
help-entry = { $usage } { $help }

## A command's options

option-unknown-choice = Isso não vale como { $option }.
option-choose-from = { $more ->
        [yes] Escolha entre { $choices } e mais.
       *[no] Escolha entre { $choices }.
    }
option-split-number = Escreva o valor de “{ $option }” sem espaços, como 1000 ou 1.000.
option-too-small = O valor de “{ $option }” deve ser pelo menos { $least }.
option-too-large = O valor de “{ $option }” pode ser no máximo { $most }.
option-not-a-number = O valor de “{ $option }” deve ser um número inteiro em algarismos, como 25 ou 1.000.
option-not-whole = O valor de “{ $option }” deve ser um número inteiro.
option-not-yes-or-no = Responda “{ $option }” com sim ou não.
option-unknown-player = Ninguém com esse nome passou por aqui ainda.
option-not-one-player = Precisa ser uma pessoa, não um grupo nem um bot.
option-namesakes = Várias pessoas têm esse nome. Use o nome de usuário.
option-namesakes-across-platforms = Várias pessoas têm esse nome. Ponha a plataforma antes: { $examples }
option-name-on-platform = { $platform }:nome
group-moderators = nossos moderadores
group-subscribers = nossos inscritos
group-vips = nossos VIPs

## Tips

amount-tokens = { $amount } { $amount ->
        [1] token
       *[other] tokens
    }
amount-bits = { $amount } { $amount ->
        [1] bit
       *[other] bits
    }
amount-money = { $amount } { $currency }
price-tokens = { $amount } { $count ->
        [1] token
       *[other] tokens
    }
price-bits = { $amount } { $count ->
        [1] bit
       *[other] bits
    }
price-dollars = { $sign }US$ { $amount }
price-with-symbol = { $sign }{ $symbol } { $amount }
price-with-code = { $sign }{ $currency } { $amount }
deed-tip = manda { $amount }
deed-cheer = manda { $amount }
deed-charity = doa { $amount } para a caridade
deed-present = manda um presente de { $amount }
deed-subscription = { $months ->
        [1] se inscreve
       *[other] se inscreve por { $months } meses
    }
deed-gift = { $subs ->
        [1] dá um sub de presente
       *[other] dá { $subs } subs de presente
    }
deed-fan-club = entra no fã-clube
deed-reward = resgata pontos do canal
tip-thanks = { $player } { $deed }. Valeu!
tip-waits-for-show = Vai valer na próxima live.
tip-held = Vai valer quando os jogos voltarem.
tip-feed-note = { $player }: { $note }

## Raids and follows

raid-welcome = Boas-vindas, { $player }{ $viewers ->
        [0] {""}
        [1] {""}
       *[other] {" "}e sua raid de { $viewers }
    }!
follow-feed = { $player } segue o canal
follow-feed-stranger = Alguém segue o canal

## The show

show-paused = Os jogos estão pausados. As gorjetas ficam guardadas e valem na volta.
show-resumed = Os jogos voltaram!
show-free-play-resumed = Os jogos grátis voltaram. As gorjetas valem na próxima live.
show-last-call = Reta final! A live acaba em { $time }.
show-goes-on = Alarme falso: a live continua!
show-ended = Por hoje é só! { $tips ->
        [1] { $tips } gorjeta somou
       *[other] { $tips } gorjetas somaram
    } { $total }. Valeu!
recap-title = 🏰 **A live em resumo**
recap-tips = **{ $total }** de { $tips } { $tips ->
        [1] gorjeta
       *[other] gorjetas
    }
recap-players = **{ $players }** { $players ->
        [1] participante
       *[other] participantes
    }{ $newcomers ->
        [0] {""}
       *[other] , { $newcomers } pela primeira vez
    }
recap-goals = 🏆 Metas batidas: { $goals }
recap-crown = 👑 { $player } fica com a coroa
recap-thanks = Valeu, { $players }!
recap-goal = “{ $goal }”{ $player ->
        [none] {""}
       *[some] {" "}por { $player }
    }
recap-more = mais { $more }

## Where games are played

channels-none = Ainda não foi escolhido nenhum canal para os jogos.
channels-only = Os jogos acontecem em { $channels }.
channels-except = Dá para jogar em todo lugar, menos em { $channels }.
channels-all = Dá para jogar em todos os canais.
channels-list-unused = A lista vale com modo:somente ou modo:exceto.
channels-not-listed = Esse canal não está na lista.
toggle-itself = Esse fica ligado, senão nada poderia ser religado pelo chat.
toggle-game-off = O jogo dele está desligado. Ligue o jogo primeiro.
toggle-needs-role = Mudar esse comando exige o cargo de { $role }.
toggle-done = { $enabled ->
        [yes] Ligado: **{ $setting }**.
       *[no] Desligado: **{ $setting }**.
    }

## Moderation

player-unknown = Essa pessoa não joga aqui.
player-combined = Essa conta foi unida a outra.
ban-outranked = Você só pode banir quem tem um cargo abaixo do seu.
reason-too-long = O motivo pode ter no máximo { $most } caracteres.
ban-done = Essa pessoa foi banida dos jogos. { $unban } desfaz isso.
hide-done = Esse nome está oculto. { $unhide } mostra de novo.
unban-done = Pronto: { $player } pode jogar de novo.
unhide-done = Pronto: o nome de { $player } aparece de novo.
unhide-allowed = Pronto: { $player } aparece apesar de uma palavra bloqueada, até mudar de nome.
unhide-banned = Essa pessoa está banida, o que oculta o nome. Use { $unban } antes.
exclude-done = Pronto: { $player } está fora dos rankings.
include-done = Pronto: { $player } está nos rankings.
cancel-nothing = Não havia nada em andamento.
cancel-done = { $games ->
        [1] { $games } partida em andamento foi cancelada.
       *[other] { $games } partidas em andamento foram canceladas.
    }

## Changing points by hand

points-protected = { $player } tem proteção: ninguém pode mudar a pontuação de gerentes ou administradores.
points-added = { $player } recebe { $points } { $points ->
        [1] { -point }
       *[other] { -points }
    } e agora tem { $total }.
points-removed = { $stopped ->
        [yes] Não dá para ir abaixo de zero: { $player }
       *[no] { $player }
    } perde { $points } { $points ->
        [1] { -point }
       *[other] { -points }
    } e agora tem { $total }.
combine-same-player = O destino e a origem devem ser pessoas diferentes.
combine-done = A conta de { $source } foi unida à de { $target }, que agora tem { $total }.
reset-scope = as pontuações de { $player ->
        [none] todo mundo
       *[some] { $player }
    } em { $game ->
        [none] todos os jogos
       *[some] { $game }
    }
reset-unconfirmed = Isso apaga { reset-scope } para sempre. Para continuar, repita com confirmar:sim.
reset-done = Foram apagadas { reset-scope }. Antes foi feita uma cópia de segurança.

## Boards

board-champions = Campeões
board-top-tippers = Mais gorjetas
board-bonus = Extra
leaderboard-heading = { $game ->
        [none] 🏆 **Ranking**, { $period }
       *[some] 🏆 **Ranking de { $game }**, { $period }
    }
leaderboard-empty = { leaderboard-heading }: ninguém pontuou ainda.
leaderboard-entry = #{ $rank } { $player } { $points }{ $plays ->
        [0] {""}
        [1] {" "}({ $plays } jogada)
       *[other] {" "}({ $plays } jogadas)
    }
leaderboard-award = { $title }: { $holders }{ $others ->
        [yes] {" "}e outros
       *[no] {""}
    } ({ $count })
scoreboard-heading = 📊 { $player }, { $period }: { $standing }
scoreboard-game = **{ $game }**: { $figures }
points-heading = 📊 { $player }: { $standing }
points-in-period = { $period } { $points }
standing-ranked = { $points }, { $rank }º lugar
standing-unranked = { $points }, sem posição

## Linking accounts

link-none-waiting = Nenhum vínculo está esperando sua resposta.
link-start-on-discord = Use { $link } no Discord primeiro. Você recebe um código para digitar aqui.
link-busy = Muitas contas estão sendo vinculadas. Tente em alguns minutos.
link-wrong-code = Esse código está errado, já foi usado ou venceu. { $link } no Discord dá outro.
link-same-platform = Só dá para ter uma conta em cada plataforma. Esse código não vale mais.
link-mid-game = Uma das suas contas está no meio de uma partida. Tente de novo quando ela acabar.
link-button-continue = Continuar
link-button-cancel = Cancelar
link-button-yes = Sim, sou eu
link-button-no = Não, cancelar
unlink-none = Você não tem contas vinculadas.
unlink-too-new = Parte do que suas contas trouxeram já foi gasta, então você poderá desvinculá-las quando cada uma tiver estado aqui em { $days } dias diferentes.
link-cancelled = { $player }: o vínculo foi cancelado.
link-code = Digite { $typed } no chat da live em até { $left } e use { $link } aqui de novo.
link-code-warning = O código só funciona uma vez. Não passe para ninguém.
link-locked = Foram códigos errados demais. Tente de novo em { $wait }.
link-ask = { $player }: a conta { $login } em { $platform } é sua? Se for, digite { $confirm } { $login }. Se não, { $cancel }.
link-hidden-login = NOME
link-half-confirmed = { $player }: confirmado aqui. Agora confirme também em { $platform }.
link-done = { $player }: suas contas estão vinculadas, com a mesma pontuação, mochila e nível.
unlink-done = { $player }: suas contas estão separadas de novo, cada uma com o que trouxe.

## Help

about-scoreboard = Mostra { -points }, posições e recordes de alguém em cada jogo.
    .user = Se omitir, é você
    .game = Se omitir, valem todos os jogos
    .period = Se omitir, desde sempre
    .private = Só você vê
about-leaderboard = Mostra os dez melhores e quem mais recebeu de cada coisa.
    .game = Se omitir, valem todos os jogos
    .period = Se omitir, desde sempre
    .private = Só você vê
about-points-show = Mostra o total de { -points } de alguém em cada período.
    .user = Se omitir, é você
    .private = Só você vê
about-points-add = Soma { -points } para alguém, em todos os períodos.
    .nick = Para quem
    .amount = Qual quantidade
    .reason = Por quê, para o registro
about-points-remove = Tira { -points } de alguém, no máximo até zero.
    .nick = De quem
    .amount = Qual quantidade
    .reason = Por quê, para o registro
about-points-combine = Une a conta de origem à de destino, para sempre.
    .target = A conta que fica
    .source = A conta que é apagada
    .reason = Por quê, para o registro
about-games-channels = Mostra ou define onde dá para jogar.
    .mode = Todos os canais, somente os da lista ou todos exceto eles
    .add = Um canal para a lista
    .remove = Um canal para tirar da lista
about-games-toggle = Liga ou desliga um jogo ou um comando.
    .setting = O jogo ou o comando
    .enabled = Se omitir, inverte
about-games-reset-scores = Apaga pontuações para sempre, depois de fazer uma cópia de segurança.
    .user = Se omitir, é todo mundo
    .game = Se omitir, são todos os jogos
    .confirm = Sem isso nada é apagado
about-games-pause = Pausa todos os jogos e relógios. As gorjetas esperam.
about-games-resume = Retoma os jogos.
about-games-cancel = Cancela duelos e expedições, sem custo para ninguém.
    .user = Se omitir, é todo mundo
about-games-ban = Tira alguém dos jogos e da tela.
    .user = Quem
about-games-unban = Deixa uma pessoa banida voltar.
    .user = Quem
about-games-hide = Mostra um nome como “Alguém”.
    .user = Quem
about-games-unhide = Mostra de novo um nome oculto, mesmo com uma palavra bloqueada.
    .user = Quem
about-games-exclude = Deixa uma pessoa ou um bot fora dos rankings.
    .user = Quem
about-games-include = Põe alguém de volta nos rankings.
    .user = Quem
about-link = Junta suas contas do Discord e do chat em uma só.
    .code = O código que sua outra conta recebeu
about-unlink = Separa suas contas vinculadas, cada uma com o que trouxe.
about-help = Diz como começar a jogar, ou explica um comando.
    .command = O comando ou jogo a explicar
about-commands = Lista todos os comandos que você pode usar.

## Regulars and titles

attendance-too-new-to-give = { $player } acabou de chegar, e poderá dar presentes depois de conversar em { $days } dias diferentes. Até lá, só vale uma troca justa.
points-title = Título: **{ $title }**
