### Signing in to the viewer's page, and its parts that belong to no game.

about-page = Mostra o endereço da página em que se joga com botões.
about-play = Conecta você à página com o código que ela mostra, ou desconecta.
    .code = O código do seu celular
    .off = Desconecta a sua página

phone-address = Jogue no celular, sem atraso: { $address }
phone-hint = Digite { $page } para jogar no celular
phone-no-address = A página ainda não tem endereço.
phone-code-unknown = Esse código está errado, já foi usado ou expirou. A página dá outro.
phone-code-needs-chat = Digite o código no chat, com a sua conta.
phone-signed-in = { $player } entrou. Não é o seu celular? Digite { $off }.
phone-signed-out = { $player }, sua página foi desconectada.
phone-not-signed-in = Você não tem nenhuma página conectada.
phone-type-in-chat = Isso é feito no chat: digite { $command }

phone-account = Conta
phone-link = Vincular uma conta
phone-link-detail = Um herói em todas as plataformas
phone-link-button = Como
phone-this-phone = Este celular
phone-sign-out = Sair
phone-sign-out-question = Sair neste celular? Você não perde nada.
phone-your-coins = Seu saldo
phone-your-places = Sua posição
phone-unranked = Ainda não

typed-page = página
typed-play = jogar
    .code = código
    .off = sair
