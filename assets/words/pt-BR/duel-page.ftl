### Duels on the viewer's page.

duel-page-duel = Duelo
duel-page-challenge = Desafie alguém
duel-page-anyone = Aqui ou no chat
duel-page-choose = Escolher
duel-page-chosen = Em uso
duel-page-challenged = { $challenger } desafia você
duel-page-waiting-for = Aguardando { $fighter }

duel-page-level = { $class } de nível { $level }
duel-page-experience = { $needed ->
        [none] { $experience } XP
       *[some] { $experience } de { $needed } XP
    }
duel-page-record = Vitórias: { $wins } · Derrotas: { $losses }
duel-page-gear = Equipamento
duel-page-gear-note = Escolhido ao começar
duel-page-choose-gear = Escolha seu equipamento
duel-page-gear-first = Escolha arma e armadura
duel-page-weapon = Arma
duel-page-armour = Armadura
duel-page-class = Classe
duel-page-none = Nenhuma
duel-page-locked = Nível { $level }
duel-page-blow = { $least }–{ $most } · acerta { $accuracy }%
duel-page-weight = Peso { $weight }
duel-page-magic = Magia +{ $magic }

duel-page-round = Duelo · Rodada { $round }
duel-page-you = Você
duel-page-choosing = Escolhendo
duel-page-locked-in = Decidido
duel-page-choose-move = Escolha sua jogada
duel-page-secret = É secreta
duel-page-advice = As duas jogadas saem juntas, e quem tem mais velocidade golpeia antes.
duel-page-guard = Próximo golpe +{ $percent }%
duel-page-used = Já usada
duel-page-surrender = Desistir deste duelo?
duel-page-won = Você venceu!
duel-page-lost = Você perdeu
duel-page-drawn = Empate
duel-page-done = Pronto
