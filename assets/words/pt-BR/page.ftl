### The labels that the viewer's page draws by itself.

page-join = Entre na batalha
page-join-how = Uma mensagem no chat e você entra. Sem senha.
page-type-this = Digite isto no chat
page-copy = Copiar
page-copied = Copiado
page-waiting = Aguardando sua mensagem · restam { $time }
page-own-code-only = Só digite um código que apareça no seu celular.
page-try-without-chat = Testar sem chat
page-connecting = Conectando…
page-code-lapsed = Esse código expirou.
page-new-code = Novo código
page-no-code = O jogo está cheio ou fora do ar.
page-try-again = Tentar de novo
page-open-elsewhere = A página está aberta em outra aba.
page-play-here = Jogar aqui
page-signed-in-as = Você está jogando como { $name }
page-not-me = Não sou eu
page-thats-me = Sou eu

page-tab-play = Jogar
page-tab-hero = Herói
page-tab-bag = Mochila
page-tab-rewards = Prêmios
page-tab-boards = Ranking
page-coins = { -Coins }: { $coins }
page-reconnecting = Reconectando
page-paused = Em pausa
page-offline = Live offline
page-back = Voltar
page-nothing-here = Ainda não há nada aqui.
page-wait = Em { $time }

page-close = Fechar
page-yes = Sim
page-only-in-chat = Isto é feito no chat
page-type-a-name = Digite um nome do chat
page-go = Ir
