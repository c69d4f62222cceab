<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Account</name>
    <message>
        <source>edited %1</source>
        <translation>editou %1</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Causa: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Adicionado: %1</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>Plano: %1</translation>
    </message>
    <message>
        <source>Laid out: %1</source>
        <translation>Apresentado: %1</translation>
    </message>
    <message>
        <source>Edited %1: %2</source>
        <translation>Editou %1: %2</translation>
    </message>
    <message>
        <source>Edited %1 files: %2</source>
        <translation>Editou %1 arquivos: %2</translation>
    </message>
    <message>
        <source>ready for a request</source>
        <translation>pronto para um pedido</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3 more</source>
        <translation>%1, %2 e mais %3</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>edited %1</source>
        <translation>editou %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>falha em %1</translation>
    </message>
    <message>
        <source>Since you last looked: %1</source>
        <translation>Desde a sua última olhada: %1</translation>
    </message>
    <message>
        <source>Since you last looked, %1 ago: %2</source>
        <translation>Desde a sua última olhada, há %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turns</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Api</name>
    <message>
        <source>Check the model&apos;s name and the account&apos;s credit.</source>
        <translation>Confira o nome do modelo e o crédito da conta.</translation>
    </message>
    <message>
        <source>The key was refused. Enter a valid one in Preferences, or in ANTHROPIC_API_KEY.</source>
        <translation>A chave foi recusada. Informe uma válida nas Preferências ou em ANTHROPIC_API_KEY.</translation>
    </message>
    <message>
        <source>Check the account&apos;s billing and credit.</source>
        <translation>Confira a cobrança e o crédito da conta.</translation>
    </message>
    <message>
        <source>This key may not use that model. Change the key or the model.</source>
        <translation>Esta chave não pode usar esse modelo. Troque a chave ou o modelo.</translation>
    </message>
    <message>
        <source>Check the model&apos;s name and the base URL.</source>
        <translation>Confira o nome do modelo e a URL base.</translation>
    </message>
    <message>
        <source>The request was too large. Lower tool-log.</source>
        <translation>A requisição era grande demais. Reduza tool-log.</translation>
    </message>
    <message>
        <source>The spend limit is reached. Raise it, or use another provider.</source>
        <translation>O limite de gastos foi atingido. Aumente-o ou use outro provedor.</translation>
    </message>
    <message>
        <source>Redirects are not followed. Set base-url to the final address.</source>
        <translation>Redirecionamentos não são seguidos. Defina base-url com o endereço final.</translation>
    </message>
    <message>
        <source>The server is in trouble. The next turn tries again.</source>
        <translation>O servidor está com problemas. O próximo turno tenta de novo.</translation>
    </message>
    <message>
        <source>The model declined to recap this turn (refusal). The next turn tries again.</source>
        <translation>O modelo não quis resumir este turno (refusal). O próximo turno tenta de novo.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not from a Messages API. Check the base URL.</source>
        <translation>A resposta do servidor não é de uma Messages API. Confira a URL base.</translation>
    </message>
    <message>
        <source>The model&apos;s answer was cut short (%1). If that goes on, choose another model.</source>
        <translation>A resposta do modelo foi interrompida (%1). Se continuar assim, escolha outro modelo.</translation>
    </message>
    <message>
        <source>The API did not answer in time. Check the connection, or raise timeout.</source>
        <translation>A API não respondeu a tempo. Confira a conexão ou aumente timeout.</translation>
    </message>
    <message>
        <source>The server&apos;s answer was far too large. Check the base URL.</source>
        <translation>A resposta do servidor era grande demais. Confira a URL base.</translation>
    </message>
    <message>
        <source>Cannot reach the API (%1). Check the connection and the base URL.</source>
        <translation>Não foi possível acessar a API (%1). Confira a conexão e a URL base.</translation>
    </message>
    <message>
        <source>The API answered %1. %2</source>
        <translation>A API respondeu %1. %2</translation>
    </message>
    <message>
        <source>The rate limit is reached. A later turn tries again.</source>
        <translation>O limite de requisições foi atingido. Um turno posterior tenta de novo.</translation>
    </message>
</context>
<context>
    <name>Autostart</name>
    <message>
        <source>Cannot remove %1.</source>
        <translation>Não foi possível remover %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
    </message>
    <message>
        <source>%1 runs no autostart entries by itself. Add this line to its config: exec %2</source>
        <translation>O %1 não executa entradas de início automático por conta própria. Acrescente esta linha à configuração dele: exec %2</translation>
    </message>
</context>
<context>
    <name>Band</name>
    <message>
        <source>Where Am I: %1</source>
        <translation>Where Am I: %1</translation>
    </message>
    <message>
        <source>Opens the long recap</source>
        <translation>Abre o resumo longo</translation>
    </message>
    <message>
        <source>Jumps to that session</source>
        <translation>Vai para essa sessão</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ontem</translation>
    </message>
    <message>
        <source>dddd, d MMMM</source>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <translation>dddd, d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Claude Code %1 is too old: %2 or later is needed. Run “claude update”.</source>
        <translation>O Claude Code %1 é antigo demais: é preciso o %2 ou mais novo. Execute “claude update”.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>drifted to: %1</source>
        <translation>desviou para: %1</translation>
    </message>
    <message>
        <source>pending: %1</source>
        <translation>pendente: %1</translation>
    </message>
    <message>
        <source>now: %1</source>
        <translation>agora: %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>depois: %1</translation>
    </message>
    <message>
        <source>waiting on you: %1</source>
        <translation>esperando você: %1</translation>
    </message>
    <message>
        <source>problem: %1</source>
        <translation>problema: %1</translation>
    </message>
    <message>
        <source>Unknown command or option “%1”.</source>
        <translation>Comando ou opção desconhecida: “%1”.</translation>
    </message>
    <message>
        <source>Unexpected “%1”.</source>
        <translation>“%1” não era esperado.</translation>
    </message>
    <message>
        <source>See “where-am-i --help”.</source>
        <translation>Veja “where-am-i --help”.</translation>
    </message>
    <message>
        <source>Where Am I is not running. Start it with “where-am-i”.</source>
        <translation>O Where Am I não está em execução. Inicie-o com “where-am-i”.</translation>
    </message>
    <message>
        <source>Where Am I does not answer. Quit it and start it again.</source>
        <translation>O Where Am I não responde. Feche-o e inicie-o de novo.</translation>
    </message>
    <message>
        <source>No live sessions.</source>
        <translation>Nenhuma sessão ativa.</translation>
    </message>
    <message>
        <source>Nothing is left open.</source>
        <translation>Nada ficou em aberto.</translation>
    </message>
    <message>
        <source>Give the goal&apos;s text, or --unpin.</source>
        <translation>Informe o texto do objetivo ou --unpin.</translation>
    </message>
    <message>
        <source>Say what to erase: --session ID or --all.</source>
        <translation>Diga o que apagar: --session ID ou --all.</translation>
    </message>
    <message>
        <source>Say on or off.</source>
        <translation>Use on ou off.</translation>
    </message>
    <message>
        <source>Where Am I is already running.</source>
        <translation>O Where Am I já está em execução.</translation>
    </message>
    <message>
        <source>There is no display. “where-am-i --headless” runs without one.</source>
        <translation>Não há tela. “where-am-i --headless” funciona sem uma.</translation>
    </message>
    <message>
        <source>Use config, config get KEY or config set KEY VALUE.</source>
        <translation>Use config, config get CHAVE ou config set CHAVE VALOR.</translation>
    </message>
    <message>
        <source>There is no setting “%1”. “where-am-i config” lists them.</source>
        <translation>Não existe a configuração “%1”. “where-am-i config” lista todas.</translation>
    </message>
    <message>
        <source>Quit Where Am I first, or it would store things again.</source>
        <translation>Feche o Where Am I antes, ou ele voltaria a gravar dados.</translation>
    </message>
    <message>
        <source>Cannot erase %1.</source>
        <translation>Não foi possível apagar %1.</translation>
    </message>
    <message>
        <source>Settings, saved sessions, the saved key and the autostart entry are erased.</source>
        <translation>As configurações, as sessões salvas, a chave salva e a entrada de início automático foram apagadas.</translation>
    </message>
    <message>
        <source>Say on, off or status.</source>
        <translation>Use on, off ou status.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2. “where-am-i --headless” runs without it.</source>
        <translation>Não foi possível executar %1: %2. “where-am-i --headless” funciona sem ele.</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>mostra esta ajuda</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>imprime JSON</translation>
    </message>
    <message>
        <source>print a line of JSON after each change</source>
        <translation>imprime uma linha de JSON a cada mudança</translation>
    </message>
    <message>
        <source>let the model write the goal again</source>
        <translation>deixa o modelo escrever o objetivo de novo</translation>
    </message>
    <message>
        <source>every saved session</source>
        <translation>todas as sessões salvas</translation>
    </message>
    <message>
        <source>list the live sessions</source>
        <translation>lista as sessões ativas</translation>
    </message>
    <message>
        <source>print the long recap</source>
        <translation>imprime o resumo longo</translation>
    </message>
    <message>
        <source>pin or release the goal</source>
        <translation>fixa ou solta o objetivo</translation>
    </message>
    <message>
        <source>list the unfinished sessions</source>
        <translation>lista as sessões inacabadas</translation>
    </message>
    <message>
        <source>erase saved sessions</source>
        <translation>apaga sessões salvas</translation>
    </message>
    <message>
        <source>show nothing for an hour</source>
        <translation>não mostra nada por uma hora</translation>
    </message>
    <message>
        <source>list, read or change settings</source>
        <translation>lista, lê ou altera configurações</translation>
    </message>
    <message>
        <source>launch at login</source>
        <translation>inicia ao entrar</translation>
    </message>
    <message>
        <source>check the set-up</source>
        <translation>verifica a instalação</translation>
    </message>
    <message>
        <source>play a sample session</source>
        <translation>mostra uma sessão de exemplo</translation>
    </message>
    <message>
        <source>Without a command, it starts the app. A second start shows the session list.</source>
        <translation>Sem comando, inicia o aplicativo. De novo, mostra a lista de sessões.</translation>
    </message>
    <message>
        <source>start the app without windows</source>
        <translation>inicia o aplicativo sem janelas</translation>
    </message>
    <message>
        <source>print the version</source>
        <translation>imprime a versão</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 failed, 2 bad usage or value, 3 app not running.</source>
        <translation>Códigos de saída: 0 feito, 1 falhou, 2 uso ou valor inválido, 3 aplicativo parado.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>step: %1</source>
        <translation>passo: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>remove the note</source>
        <translation>remove a nota</translation>
    </message>
    <message>
        <source>leave yourself a note</source>
        <translation>deixa uma nota para você</translation>
    </message>
    <message>
        <source>Give the note&apos;s text, or --clear.</source>
        <translation>Informe o texto da nota, ou --clear.</translation>
    </message>
    <message>
        <source>the session: its id, the start of that, or its project</source>
        <translation>a sessão: seu id, o começo dele, ou seu projeto</translation>
    </message>
    <message>
        <source>explain a command, or list them all</source>
        <translation>explica um comando, ou lista todos</translation>
    </message>
    <message>
        <source>Give --session an id or a project.</source>
        <translation>Dê a --session um id ou um projeto.</translation>
    </message>
    <message>
        <source>“%1” fits several sessions. Give one of these ids:</source>
        <translation>“%1” corresponde a várias sessões. Informe um destes ids:</translation>
    </message>
    <message>
        <source>go to the next session that waits or is unread</source>
        <translation>vai à próxima sessão que aguarda ou não foi vista</translation>
    </message>
    <message>
        <source>only the extension that GNOME needs for docking</source>
        <translation>só a extensão de que o GNOME precisa para acoplar a faixa</translation>
    </message>
    <message>
        <source>GNOME Shell is not installed, and no other desktop needs a set-up.</source>
        <translation>O GNOME Shell não está instalado, e nenhuma outra área de trabalho precisa de configuração.</translation>
    </message>
    <message>
        <source>Give --desktop or --purge, which removes the extension too.</source>
        <translation>Use --desktop ou --purge, que também remove a extensão.</translation>
    </message>
    <message>
        <source>The GNOME extension is removed.</source>
        <translation>A extensão do GNOME foi removida.</translation>
    </message>
    <message>
        <source>The GNOME extension is installed. Unless the band docks already, log out and in once. Until then it is inside the terminal.</source>
        <translation>A extensão do GNOME está instalada. Se a faixa ainda não se acopla, encerre a sessão e entre de novo uma vez. Até lá, ela fica dentro do terminal.</translation>
    </message>
    <message>
        <source>“where-am-i history” lists the earlier ones.</source>
        <translation>“where-am-i history” lista as anteriores.</translation>
    </message>
    <message>
        <source>No session has that id or project. “where-am-i history” lists them.</source>
        <translation>Nenhuma sessão tem esse id ou projeto. “where-am-i history” lista as sessões.</translation>
    </message>
    <message>
        <source>from this day on: today, yesterday, a weekday or a date</source>
        <translation>a partir deste dia: hoje, ontem, um dia da semana ou uma data</translation>
    </message>
    <message>
        <source>only this project&apos;s sessions</source>
        <translation>só as sessões deste projeto</translation>
    </message>
    <message>
        <source>list or search the saved and live sessions</source>
        <translation>lista ou pesquisa as sessões salvas e ativas</translation>
    </message>
    <message>
        <source>tell a session turn by turn</source>
        <translation>conta uma sessão turno a turno</translation>
    </message>
    <message>
        <source>print a brief to start afresh from</source>
        <translation>imprime um resumo para recomeçar do zero</translation>
    </message>
    <message>
        <source>report on today, yesterday, a weekday or a date</source>
        <translation>relata hoje, ontem, um dia da semana ou uma data</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>encerrada</translation>
    </message>
    <message>
        <source>outcome: %1</source>
        <translation>resultado: %1</translation>
    </message>
    <message>
        <source>The app does not answer, so this is how the session last stood.</source>
        <translation>O aplicativo não responde, então este é o último estado conhecido da sessão.</translation>
    </message>
    <message>
        <source>“%1” is no day. Give today, yesterday, a weekday, or a date with its year first, such as %2.</source>
        <translation>“%1” não é um dia. Informe hoje, ontem, um dia da semana ou uma data com o ano primeiro, como %2.</translation>
    </message>
    <message>
        <source>No sessions found.</source>
        <translation>Nenhuma sessão encontrada.</translation>
    </message>
    <message>
        <source>This is the latest session, %1: “%2”. Choose another with --session.</source>
        <translation>Esta é a sessão mais recente, %1: “%2”. Escolha outra com --session.</translation>
    </message>
    <message>
        <source>reopen a session in a new terminal</source>
        <translation>reabre uma sessão em um novo terminal</translation>
    </message>
    <message>
        <source>The session %1 went on from it, and still holds its goal and last requests.</source>
        <translation>A sessão %1 continuou a partir dela e ainda guarda o objetivo e os últimos pedidos.</translation>
    </message>
    <message>
        <source>over standard input and output</source>
        <translation>pela entrada e saída padrão</translation>
    </message>
    <message>
        <source>follow the sessions of another machine</source>
        <translation>acompanha as sessões de outra máquina</translation>
    </message>
    <message>
        <source>show this machine&apos;s sessions to a far desktop</source>
        <translation>mostra as sessões desta máquina a um desktop distante</translation>
    </message>
    <message>
        <source>Give --stdio.</source>
        <translation>Informe --stdio.</translation>
    </message>
    <message>
        <source>Use remote add NAME, remote remove NAME or remote list.</source>
        <translation>Use remote add NOME, remote remove NOME ou remote list.</translation>
    </message>
    <message>
        <source>It is added all the same, and the app will keep trying.</source>
        <translation>Ele foi adicionado mesmo assim, e o aplicativo continuará tentando.</translation>
    </message>
    <message>
        <source>the app is not following it</source>
        <translation>o aplicativo não o está acompanhando</translation>
    </message>
    <message>
        <source>No remotes. “where-am-i remote add NAME” adds one.</source>
        <translation>Nenhum remoto. “where-am-i remote add NOME” adiciona um.</translation>
    </message>
    <message>
        <source>disconnect from all, and erase all that the app stored</source>
        <translation>desconectar de todos e apagar tudo o que o app guardou</translation>
    </message>
    <message>
        <source>one of %1; the first unless you say</source>
        <translation>um entre %1; o primeiro, se você não disser</translation>
    </message>
    <message>
        <source>connect to an agent</source>
        <translation>conectar a um agente</translation>
    </message>
    <message>
        <source>disconnect from an agent</source>
        <translation>desconectar de um agente</translation>
    </message>
    <message>
        <source>There is nothing to go on yet. Send a prompt to your agent first.</source>
        <translation>Ainda não há em que se basear. Envie antes um prompt ao seu agente.</translation>
    </message>
    <message>
        <source>There is no agent “%1”. Choose one of %2.</source>
        <translation>Não existe o agente “%1”. Escolha um entre %2.</translation>
    </message>
    <message>
        <source>Give --agent alone.</source>
        <translation>Use --agent sozinho.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Conectado ao %1.</translation>
    </message>
    <message>
        <source>%1 is still connected. “where-am-i uninstall --agent %2” disconnects it.</source>
        <translation>O %1 continua conectado. “where-am-i uninstall --agent %2” o desconecta.</translation>
    </message>
    <message>
        <source>Disconnected from %1.</source>
        <translation>Desconectado do %1.</translation>
    </message>
    <message>
        <source>For %1, run “where-am-i install --agent %2”.</source>
        <translation>Para o %1, execute “where-am-i install --agent %2”.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>%1 is from a newer version of Where Am I and is left as it is.</source>
        <translation>%1 é de uma versão mais nova do Where Am I e fica como está.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>another program is reading it</source>
        <translation>outro programa o está lendo</translation>
    </message>
</context>
<context>
    <name>DatabaseWriter</name>
    <message>
        <source>The history was damaged and is set aside as %1.</source>
        <translation>O histórico estava danificado e foi guardado à parte como %1.</translation>
    </message>
    <message>
        <source>Cannot erase %1.</source>
        <translation>Não é possível apagar %1.</translation>
    </message>
    <message>
        <source>The damaged %1 may still hold its text. “where-am-i forget --all” erases that too.</source>
        <translation>O arquivo danificado %1 ainda pode conter o texto dela. “where-am-i forget --all” também o apaga.</translation>
    </message>
</context>
<context>
    <name>DayReport</name>
    <message>
        <source>  - Before that: %1</source>
        <translation>  - Antes disso: %1</translation>
    </message>
    <message>
        <source>  - Outcome: %1</source>
        <translation>  - Resultado: %1</translation>
    </message>
    <message>
        <source>  - Open: %1</source>
        <translation>  - Em aberto: %1</translation>
    </message>
    <message>
        <source>  - Next: %1</source>
        <translation>  - A seguir: %1</translation>
    </message>
    <message>
        <source>  - It went on after this day.</source>
        <translation>  - Continuou depois deste dia.</translation>
    </message>
    <message>
        <source>  - A turn is under way.</source>
        <translation>  - Um turno está em andamento.</translation>
    </message>
    <message>
        <source>No sessions are recorded for this day.</source>
        <translation>Não há sessões registradas neste dia.</translation>
    </message>
</context>
<context>
    <name>DaySummary</name>
    <message numerus="yes">
        <source>%n sessions</source>
        <translation>
            <numerusform>%n sessão</numerusform>
            <numerusform>%n sessões</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of work</source>
        <translation>%1 de trabalho</translation>
    </message>
    <message>
        <source>%1 waiting on you</source>
        <translation>%1 esperando por você</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>demo (a sample)</source>
        <translation>demo (um exemplo)</translation>
    </message>
    <message>
        <source>This is a sample session. Nothing runs, and no model is called.</source>
        <translation>Esta é uma sessão de exemplo. Nada é executado e nenhum modelo é chamado.</translation>
    </message>
    <message>
        <source>Cannot run the forwarder: %1</source>
        <translation>Não foi possível executar o encaminhador: %1</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>App</source>
        <translation>Aplicativo</translation>
    </message>
    <message>
        <source>running</source>
        <translation>em execução</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Último evento</translation>
    </message>
    <message>
        <source>less than a minute ago</source>
        <translation>há menos de um minuto</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>há %1</translation>
    </message>
    <message>
        <source>%1 of %2 linked</source>
        <translation>%1 de %2 vinculadas</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>%1. Restart the others to get /where and recaps without a key.</source>
        <translation>%1. Reinicie as outras para ter /where e resumos sem chave.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provedor</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Saved sessions</source>
        <translation>Sessões salvas</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Área de trabalho</translation>
    </message>
    <message>
        <source>headless, so no tray, compositor or docking is needed</source>
        <translation>sem janelas, então bandeja, compositor e encaixe não são necessários</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Bandeja</translation>
    </message>
    <message>
        <source>found</source>
        <translation>presente</translation>
    </message>
    <message>
        <source>None. Right-click a band for the menu, or install a tray (on GNOME, the AppIndicator extension).</source>
        <translation>Nenhuma. Clique com o botão direito em uma faixa para ver o menu ou instale uma bandeja (no GNOME, a extensão AppIndicator).</translation>
    </message>
    <message>
        <source>Compositor</source>
        <translation>Compositor</translation>
    </message>
    <message>
        <source>None, so the band is opaque. Start one, such as picom, for translucency.</source>
        <translation>Nenhum, então a faixa fica opaca. Inicie um, como o picom, para ter translucidez.</translation>
    </message>
    <message>
        <source>Docking</source>
        <translation>Encaixe</translation>
    </message>
    <message>
        <source>This desktop does not say where windows are, so the band floats. Drag it where you like.</source>
        <translation>Esta área de trabalho não informa onde estão as janelas, então a faixa flutua. Arraste-a para onde quiser.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>for details without any conversation text, quit the app and run: %1 where-am-i</source>
        <translation>para ter detalhes sem nenhum texto das conversas, saia do aplicativo e execute: %1 where-am-i</translation>
    </message>
    <message>
        <source>Until then, nothing is sent, saved or erased.</source>
        <translation>Até lá, nada é enviado, salvo ou apagado.</translation>
    </message>
    <message>
        <source>Launch at login</source>
        <translation>Iniciar no login</translation>
    </message>
    <message>
        <source>None. The app&apos;s GNOME extension puts the menu into the top bar.</source>
        <translation>Nenhuma. A extensão do aplicativo para o GNOME põe o menu na barra superior.</translation>
    </message>
    <message>
        <source>There is no XWayland that lets a band place itself, so only the inline band shows. Except under niri, enable XWayland for the overlay.</source>
        <translation>Não há um XWayland que deixe a faixa se posicionar, então só aparece a faixa embutida. Exceto no niri, ative o XWayland para ter a sobreposição.</translation>
    </message>
    <message>
        <source>It is not on this machine, so only the remotes&apos; sessions show.</source>
        <translation>Não está nesta máquina, então só as sessões dos remotos aparecem.</translation>
    </message>
    <message>
        <source>Remotes</source>
        <translation>Remotos</translation>
    </message>
    <message>
        <source>Remote %1</source>
        <translation>Remoto %1</translation>
    </message>
    <message>
        <source>It is not connected. For its sessions, run “where-am-i install --agent %1”.</source>
        <translation>Não está conectado. Para ver as sessões dele, execute “where-am-i install --agent %1”.</translation>
    </message>
    <message>
        <source>None yet. Send a prompt to your agent; restart a session that is older than the plugin.</source>
        <translation>Nenhum ainda. Envie um prompt ao seu agente; reinicie uma sessão mais antiga que o plugin.</translation>
    </message>
</context>
<context>
    <name>Editors</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Where Am I note</source>
        <translation>Nota do Where Am I</translation>
    </message>
    <message>
        <source>Save note</source>
        <translation>Salvar nota</translation>
    </message>
    <message>
        <source>Where Am I goal</source>
        <translation>Objetivo no Where Am I</translation>
    </message>
    <message>
        <source>The goal to pin. Leave it empty to let the model write it again.</source>
        <translation>O objetivo a fixar. Deixe vazio para o modelo voltar a escrevê-lo.</translation>
    </message>
    <message>
        <source>Pin goal</source>
        <translation>Fixar objetivo</translation>
    </message>
    <message>
        <source>A note to yourself, for when you come back. Leave it empty to remove it.</source>
        <translation>Uma nota para você, para quando voltar. Deixe vazia para removê-la.</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>%1 could not sign in</source>
        <translation>o %1 não conseguiu entrar</translation>
    </message>
    <message>
        <source>log in again with %1</source>
        <translation>entre de novo com %1</translation>
    </message>
    <message>
        <source>the cloud provider&apos;s credentials failed</source>
        <translation>as credenciais do provedor de nuvem falharam</translation>
    </message>
    <message>
        <source>renew them, then send your message again</source>
        <translation>renove-as e envie a mensagem de novo</translation>
    </message>
    <message>
        <source>your organisation does not allow this login</source>
        <translation>sua organização não permite este login</translation>
    </message>
    <message>
        <source>ask its admin, or use another account with %1</source>
        <translation>fale com o administrador ou use outra conta com %1</translation>
    </message>
    <message>
        <source>the account is on hold</source>
        <translation>a conta está suspensa</translation>
    </message>
    <message>
        <source>read in the terminal how to lift the hold</source>
        <translation>veja no terminal como reativá-la</translation>
    </message>
    <message>
        <source>the account needs to be verified</source>
        <translation>a conta precisa ser verificada</translation>
    </message>
    <message>
        <source>verify it as the terminal says</source>
        <translation>verifique-a como o terminal indica</translation>
    </message>
    <message>
        <source>the account could not be billed</source>
        <translation>não foi possível cobrar a conta</translation>
    </message>
    <message>
        <source>check your plan or credit, then try again</source>
        <translation>confira seu plano ou crédito e tente de novo</translation>
    </message>
    <message>
        <source>the usage limit was reached</source>
        <translation>o limite de uso foi atingido</translation>
    </message>
    <message>
        <source>usage limit reached, resets %1</source>
        <translation>limite de uso atingido, renova %1</translation>
    </message>
    <message>
        <source>wait for the limit to reset, then try again</source>
        <translation>espere o limite ser renovado e tente de novo</translation>
    </message>
    <message>
        <source>the API had a server error</source>
        <translation>a API teve um erro de servidor</translation>
    </message>
    <message>
        <source>send your message again in a moment</source>
        <translation>envie sua mensagem de novo em instantes</translation>
    </message>
    <message>
        <source>the context is full</source>
        <translation>o contexto está cheio</translation>
    </message>
    <message>
        <source>make room with %1</source>
        <translation>libere espaço com %1</translation>
    </message>
    <message>
        <source>the model is not available</source>
        <translation>o modelo não está disponível</translation>
    </message>
    <message>
        <source>choose another with %1</source>
        <translation>escolha outro com %1</translation>
    </message>
    <message>
        <source>the API rejected the request</source>
        <translation>a API rejeitou a solicitação</translation>
    </message>
    <message>
        <source>read why in the terminal, then change your message</source>
        <translation>veja o motivo no terminal e mude a mensagem</translation>
    </message>
    <message>
        <source>the reply reached its length limit</source>
        <translation>a resposta atingiu o limite de tamanho</translation>
    </message>
    <message>
        <source>ask for the rest, or for smaller steps</source>
        <translation>peça o restante ou passos menores</translation>
    </message>
    <message>
        <source>the request to the API failed</source>
        <translation>a requisição à API falhou</translation>
    </message>
    <message>
        <source>read the error in the terminal, then try again</source>
        <translation>leia o erro no terminal e tente de novo</translation>
    </message>
</context>
<context>
    <name>FullLines</name>
    <message>
        <source>Goal:</source>
        <translation>Objetivo:</translation>
    </message>
    <message>
        <source>waiting on you:</source>
        <translation>esperando você:</translation>
    </message>
</context>
<context>
    <name>Glance</name>
    <message>
        <source>note:</source>
        <translation>nota:</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>precisa de você</translation>
    </message>
    <message>
        <source>done, not seen</source>
        <translation>concluída, não vista</translation>
    </message>
    <message>
        <source>working</source>
        <translation>trabalhando</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ociosa</translation>
    </message>
    <message>
        <source>done</source>
        <translation>concluída</translation>
    </message>
    <message>
        <source>done %1 ago</source>
        <translation>concluída há %1</translation>
    </message>
    <message>
        <source>idle %1</source>
        <translation>ociosa há %1</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fixado</translation>
    </message>
    <message>
        <source>drifted</source>
        <translation>desviou</translation>
    </message>
    <message>
        <source>next:</source>
        <translation>depois:</translation>
    </message>
    <message>
        <source>drifted to:</source>
        <translation>desviou para:</translation>
    </message>
    <message>
        <source>%1 needs you</source>
        <translation>%1 precisa de você</translation>
    </message>
</context>
<context>
    <name>GnomeExtension</name>
    <message>
        <source>“gnome-shell --version” gives no answer. Put GNOME Shell on the PATH, then try again.</source>
        <translation>“gnome-shell --version” não responde. Ponha o GNOME Shell no PATH e tente de novo.</translation>
    </message>
    <message>
        <source>The extension needs GNOME Shell %1 or later, and this is %2.</source>
        <translation>A extensão precisa do GNOME Shell %1 ou posterior, e este é o %2.</translation>
    </message>
    <message>
        <source>“gsettings get org.gnome.shell %1” gives no list. Install gsettings, then try again.</source>
        <translation>“gsettings get org.gnome.shell %1” não dá uma lista. Instale o gsettings e tente de novo.</translation>
    </message>
    <message>
        <source>GNOME&apos;s setting %1 cannot be changed. An administrator may have locked it.</source>
        <translation>A configuração %1 do GNOME não pode ser alterada. Um administrador pode tê-la bloqueado.</translation>
    </message>
    <message>
        <source>GNOME has all extensions switched off. Run “gsettings set org.gnome.shell disable-user-extensions false”, then log out and in.</source>
        <translation>O GNOME está com todas as extensões desligadas. Execute “gsettings set org.gnome.shell disable-user-extensions false”, encerre a sessão e entre de novo.</translation>
    </message>
    <message>
        <source>Cannot erase %1.</source>
        <translation>Não é possível apagar %1.</translation>
    </message>
    <message>
        <source>GNOME needs the app&apos;s extension. Run “where-am-i install --desktop”, then log out and in.</source>
        <translation>O GNOME precisa da extensão do aplicativo. Execute “where-am-i install --desktop”, encerre a sessão e entre de novo.</translation>
    </message>
    <message>
        <source>The app&apos;s GNOME extension is switched off. Run “where-am-i install --desktop”.</source>
        <translation>A extensão do aplicativo para o GNOME está desligada. Execute “where-am-i install --desktop”.</translation>
    </message>
    <message>
        <source>GNOME loads a new extension only at login. Log out and in. If you have, “gnome-extensions info %1” says what stops it.</source>
        <translation>O GNOME só carrega uma extensão nova ao iniciar a sessão. Encerre a sessão e entre de novo. Se já fez isso, “gnome-extensions info %1” diz o que a impede.</translation>
    </message>
</context>
<context>
    <name>Handoff</name>
    <message>
        <source>- Folder: %1</source>
        <translation>- Pasta: %1</translation>
    </message>
    <message>
        <source>- Branch: %1</source>
        <translation>- Branch: %1</translation>
    </message>
    <message>
        <source>- Last active: %1</source>
        <translation>- Última atividade: %1</translation>
    </message>
    <message>
        <source>- Note: %1</source>
        <translation>- Nota: %1</translation>
    </message>
    <message>
        <source>- (%1 turns are left out here.)</source>
        <translation>- (%1 turnos foram omitidos aqui.)</translation>
    </message>
    <message>
        <source>Asked: %1</source>
        <translation>Pedido: %1</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>still under way</source>
        <translation>ainda em andamento</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Pergunta: %1</translation>
    </message>
    <message>
        <source>- (and %1 more, edited earlier)</source>
        <translation>- (e mais %1, editados antes)</translation>
    </message>
    <message>
        <source>- Open: %1</source>
        <translation>- Em aberto: %1</translation>
    </message>
    <message>
        <source>- Next step: %1</source>
        <translation>- Próximo passo: %1</translation>
    </message>
    <message>
        <source>- Task not done: %1</source>
        <translation>- Tarefa não concluída: %1</translation>
    </message>
    <message>
        <source># Goal: %1</source>
        <translation># Objetivo: %1</translation>
    </message>
    <message>
        <source>Asked and done</source>
        <translation>Pedido e feito</translation>
    </message>
    <message>
        <source>Files edited</source>
        <translation>Arquivos editados</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>O que falta</translation>
    </message>
    <message>
        <source>Failed on the way: %1</source>
        <translation>Falhou no caminho: %1</translation>
    </message>
    <message>
        <source>- Machine: %1</source>
        <translation>- Máquina: %1</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>Sessions</source>
        <translation>Sessões</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>↑ ↓ choose  ·  Enter resume  ·  Ctrl+H handoff  ·  Ctrl+D day  ·  Ctrl+E forget  ·  Ctrl+Tab Now</source>
        <translation>↑ ↓ escolher  ·  Enter retomar  ·  Ctrl+H repasse  ·  Ctrl+D dia  ·  Ctrl+E esquecer  ·  Ctrl+Tab Agora</translation>
    </message>
    <message>
        <source>Copy the day</source>
        <translation>Copiar o dia</translation>
    </message>
</context>
<context>
    <name>MainPages</name>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>%1, through %2</source>
        <translation>%1, via %2</translation>
    </message>
    <message>
        <source>local recap, no model</source>
        <translation>resumo local, sem modelo</translation>
    </message>
    <message>
        <source>%1; for a session that is not linked: %2</source>
        <translation>%1; para uma sessão não vinculada: %2</translation>
    </message>
    <message>
        <source>The cap of %1 model calls an hour is reached, so recaps are local for now. Raise calls-per-hour to allow more.</source>
        <translation>O limite de %1 chamadas por hora foi atingido, então os resumos são locais por enquanto. Aumente calls-per-hour para permitir mais.</translation>
    </message>
    <message>
        <source>Recaps are local, so there is no model to test.</source>
        <translation>Os resumos são locais, então não há modelo para testar.</translation>
    </message>
    <message>
        <source>Works: %1.</source>
        <translation>Funciona: %1.</translation>
    </message>
    <message>
        <source>%1, through the session&apos;s own login</source>
        <translation>%1, pelo login da própria sessão</translation>
    </message>
    <message>
        <source>Not tested: with no key, recaps use a session&apos;s own login where its agent lends that, and are local otherwise. No such session is open.</source>
        <translation>Não testado: sem chave, os resumos usam o login da própria sessão quando o agente o empresta, e são locais nos outros casos. Nenhuma sessão assim está aberta.</translation>
    </message>
</context>
<context>
    <name>NowLine</name>
    <message>
        <source>now:</source>
        <translation>agora:</translation>
    </message>
</context>
<context>
    <name>OneLine</name>
    <message>
        <source>waiting on you:</source>
        <translation>esperando você:</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>one line of at most %1 characters</source>
        <translation>uma linha de até %1 caracteres</translation>
    </message>
    <message>
        <source>a name, such as %1</source>
        <translation>um nome, como %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>um destes: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>empty, or an http or https URL without a password or query</source>
        <translation>vazio ou uma URL http ou https sem senha nem parâmetros</translation>
    </message>
    <message>
        <source>absolute folders, separated by colons</source>
        <translation>pastas absolutas, separadas por dois-pontos</translation>
    </message>
    <message>
        <source>names, separated by commas</source>
        <translation>nomes, separados por vírgulas</translation>
    </message>
</context>
<context>
    <name>OwnFiles</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
    <message>
        <source>%1&apos;s plugin</source>
        <translation>Plugin do %1</translation>
    </message>
    <message>
        <source>installed from this build (%1)</source>
        <translation>instalado a partir desta versão (%1)</translation>
    </message>
    <message>
        <source>It is not the one from this build. Run “where-am-i install --agent %1”.</source>
        <translation>Não é o desta compilação. Execute “where-am-i install --agent %1”.</translation>
    </message>
    <message>
        <source>%1 is missing. Install Where Am I again.</source>
        <translation>Falta %1. Instale o Where Am I de novo.</translation>
    </message>
</context>
<context>
    <name>PrivateFile</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
</context>
<context>
    <name>Process</name>
    <message>
        <source>it ended with status %1</source>
        <translation>terminou com o código %1</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” failed: %2</source>
        <translation>“%1” falhou: %2</translation>
    </message>
    <message>
        <source>%1 was not found. Install it, or put “%2” on the PATH, then try again.</source>
        <translation>O %1 não foi encontrado. Instale-o, ou ponha “%2” no PATH, e tente de novo.</translation>
    </message>
    <message>
        <source>%1 does not run. Check it with “%2 --version”.</source>
        <translation>%1 não executa. Verifique com “%2 --version”.</translation>
    </message>
    <message>
        <source>%1 is older than %2, the oldest that is known to work.</source>
        <translation>%1 é anterior a %2, a mais antiga que se sabe funcionar.</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Options:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Comandos:</translation>
    </message>
</context>
<context>
    <name>QmlItems</name>
    <message>
        <source>Qt Quick&apos;s QML modules are missing or broken:</source>
        <translation>Os módulos QML do Qt Quick estão ausentes ou com defeito:</translation>
    </message>
</context>
<context>
    <name>RecapPanel</name>
    <message>
        <source>Long recap</source>
        <translation>Resumo longo</translation>
    </message>
    <message>
        <source>Writing the recap…</source>
        <translation>Escrevendo o resumo…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Unpin goal</source>
        <translation>Soltar objetivo</translation>
    </message>
    <message>
        <source>Pin goal</source>
        <translation>Fixar objetivo</translation>
    </message>
    <message>
        <source>Edit goal…</source>
        <translation>Editar objetivo…</translation>
    </message>
    <message>
        <source>Adopt new goal</source>
        <translation>Adotar novo objetivo</translation>
    </message>
    <message>
        <source>Dismiss question</source>
        <translation>Dispensar pergunta</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Nota…</translation>
    </message>
</context>
<context>
    <name>RemoteList</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer version. Mend or remove it.</source>
        <translation>%1 está danificado ou é de uma versão mais nova. Corrija-o ou remova-o.</translation>
    </message>
    <message>
        <source>“%1” cannot name a remote. Give a name as ssh takes it, such as me@host. A port or a jump host belongs in your ssh config.</source>
        <translation>“%1” não serve de nome para um remoto. Informe um nome como o ssh aceita, por exemplo eu@host. Porta ou host de salto ficam na sua configuração do ssh.</translation>
    </message>
    <message>
        <source>There is no remote “%1”. “where-am-i remote list” lists them.</source>
        <translation>Não há remoto “%1”. “where-am-i remote list” lista os remotos.</translation>
    </message>
</context>
<context>
    <name>Resume</name>
    <message>
        <source>That session is still open. “where-am-i jump” goes to it.</source>
        <translation>Essa sessão ainda está aberta. “where-am-i jump” vai até ela.</translation>
    </message>
    <message>
        <source>Its folder, %1, is not there.</source>
        <translation>A pasta dela, %1, não existe.</translation>
    </message>
    <message>
        <source>The terminal “%1” does not start: %2.</source>
        <translation>O terminal “%1” não inicia: %2.</translation>
    </message>
    <message>
        <source>No terminal could be opened. The setting “terminal” can name one.</source>
        <translation>Não foi possível abrir um terminal. A configuração “terminal” pode indicar um.</translation>
    </message>
    <message>
        <source>It is not known how to open a terminal on %1. Run the command there.</source>
        <translation>Não se sabe como abrir um terminal em %1. Execute o comando lá.</translation>
    </message>
    <message>
        <source>This release does not know its agent, %1.</source>
        <translation>Esta versão não conhece o agente dela, %1.</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>%1 · on %2</source>
        <translation>%1 · em %2</translation>
    </message>
</context>
<context>
    <name>SessionCard</name>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
</context>
<context>
    <name>SessionFiles</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Where Am I and is left as it is.</source>
        <translation>%1 é de uma versão mais nova do Where Am I e fica como está.</translation>
    </message>
    <message>
        <source>A saved session was damaged and is set aside as %1.</source>
        <translation>Uma sessão salva estava danificada e foi guardada como %1.</translation>
    </message>
    <message>
        <source>Cannot erase %1.</source>
        <translation>Não foi possível apagar %1.</translation>
    </message>
</context>
<context>
    <name>SessionList</name>
    <message>
        <source>Sessions</source>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>↑ ↓ choose  ·  Enter jump  ·  N note  ·  G goal  ·  M mute  ·  Delete done  ·  H history  ·  Esc close</source>
        <translation>↑ ↓ escolher  ·  Enter ir  ·  N nota  ·  G objetivo  ·  M silenciar  ·  Delete concluir  ·  H histórico  ·  Esc fechar</translation>
    </message>
    <message>
        <source>No sessions yet. Send a prompt to your agent, or connect it from the menu.</source>
        <translation>Nenhuma sessão ainda. Envie um prompt ao seu agente, ou conecte-o pelo menu.</translation>
    </message>
</context>
<context>
    <name>SettingWidgets</name>
    <message>
        <source>&amp;Launch at login</source>
        <translation>&amp;Iniciar ao entrar</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Cannot read %1.</source>
        <translation>Não foi possível ler %1.</translation>
    </message>
    <message>
        <source>This line is not of the form name=value.</source>
        <translation>Esta linha não tem a forma nome=valor.</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 precisa ser %2, e não “%3”.</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Is it %2?</source>
        <translation>Não existe a configuração “%1”. Seria %2?</translation>
    </message>
    <message>
        <source>%1 is missing or empty. Put it back, or start anew with “where-am-i config set provider auto”.</source>
        <translation>%1 sumiu ou está vazio. Restaure-o ou recomece com “where-am-i config set provider auto”.</translation>
    </message>
    <message>
        <source>There is no folder “%1”. Write each in full, with colons between them.</source>
        <translation>Não existe a pasta “%1”. Escreva cada uma por extenso, com dois-pontos entre elas.</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>its end was not recorded</source>
        <translation>o fim não foi registrado</translation>
    </message>
</context>
<context>
    <name>StoryView</name>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Ir até ela</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Copy handoff</source>
        <translation>Copiar repasse</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Apagar de vez</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e mais %2</translation>
    </message>
    <message>
        <source>edited %1</source>
        <translation>editou %1</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>falhou: %1</translation>
    </message>
    <message>
        <source>waited %1</source>
        <translation>esperou %1</translation>
    </message>
    <message>
        <source>You:</source>
        <translation>Você:</translation>
    </message>
    <message>
        <source>Goal changed from</source>
        <translation>O objetivo mudou; antes:</translation>
    </message>
    <message>
        <source>Asked:</source>
        <translation>Perguntou:</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>em andamento</translation>
    </message>
    <message>
        <source>nothing is recorded of this turn</source>
        <translation>nada foi registrado deste turno</translation>
    </message>
</context>
<context>
    <name>ToolWording</name>
    <message>
        <source>proposing a plan</source>
        <translation>propondo um plano</translation>
    </message>
    <message>
        <source>approve the plan?</source>
        <translation>aprovar o plano?</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>lendo %1</translation>
    </message>
    <message>
        <source>editing %1</source>
        <translation>editando %1</translation>
    </message>
    <message>
        <source>searching for %1</source>
        <translation>procurando %1</translation>
    </message>
    <message>
        <source>fetching %1</source>
        <translation>baixando %1</translation>
    </message>
    <message>
        <source>searching the web for %1</source>
        <translation>pesquisando %1 na web</translation>
    </message>
    <message>
        <source>starting an agent: %1</source>
        <translation>iniciando um agente: %1</translation>
    </message>
    <message>
        <source>using the skill %1</source>
        <translation>usando a skill %1</translation>
    </message>
    <message>
        <source>allow %1?</source>
        <translation>permitir %1?</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>executando %1</translation>
    </message>
    <message>
        <source>running: %1</source>
        <translation>executando: %1</translation>
    </message>
    <message>
        <source>asking you a question</source>
        <translation>fazendo uma pergunta a você</translation>
    </message>
    <message>
        <source>answer a question</source>
        <translation>responda a uma pergunta</translation>
    </message>
    <message>
        <source>using %1</source>
        <translation>usando %1</translation>
    </message>
    <message>
        <source>using a tool</source>
        <translation>usando uma ferramenta</translation>
    </message>
    <message>
        <source>%1 questions: %2</source>
        <translation>%1 perguntas: %2</translation>
    </message>
    <message>
        <source>approve the plan: %1?</source>
        <translation>aprovar o plano: %1?</translation>
    </message>
    <message>
        <source>allow access to %1?</source>
        <translation>permitir acesso a %1?</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message numerus="yes">
        <source>Today: %Ln calls, %1 tokens in, %2 out</source>
        <translation>
            <numerusform>Hoje: %Ln chamada, %1 tokens de entrada, %2 de saída</numerusform>
            <numerusform>Hoje: %Ln chamadas, %1 tokens de entrada, %2 de saída</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>ended while %1</source>
        <translation>terminou enquanto estava %1</translation>
    </message>
    <message>
        <source>the pinned goal is not marked done</source>
        <translation>o objetivo fixado não foi marcado como concluído</translation>
    </message>
    <message>
        <source>answer in the terminal</source>
        <translation>responda no terminal</translation>
    </message>
    <message>
        <source>paused for your answer</source>
        <translation>pausado para sua resposta</translation>
    </message>
    <message>
        <source>reading your message</source>
        <translation>lendo sua mensagem</translation>
    </message>
    <message>
        <source>stopped by you</source>
        <translation>interrompido por você</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>concluído</translation>
    </message>
    <message>
        <source>one of %1: %2</source>
        <translation>um de %1: %2</translation>
    </message>
    <message>
        <source>thinking</source>
        <translation>pensando</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>parou</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>suspenso</translation>
    </message>
    <message>
        <source>compacting</source>
        <translation>compactando</translation>
    </message>
    <message>
        <source>usage limit reached, continues at %1</source>
        <translation>limite de uso atingido, continua às %1</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 em execução</translation>
    </message>
    <message>
        <source>scheduled</source>
        <translation>agendado</translation>
    </message>
    <message>
        <source>wakes at %1</source>
        <translation>retoma às %1</translation>
    </message>
    <message>
        <source>allow %1?</source>
        <translation>permitir %1?</translation>
    </message>
    <message>
        <source>delegating: %1</source>
        <translation>delegando: %1</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>tentando de novo</translation>
    </message>
    <message>
        <source>%1 does not say whether you have answered</source>
        <translation>o %1 não informa se você já respondeu</translation>
    </message>
    <message>
        <source>unless you have answered: %1</source>
        <translation>se ainda não respondeu: %1</translation>
    </message>
</context>
<context>
    <name>wai::AgentRow</name>
    <message>
        <source>This adds a plugin to %1.</source>
        <translation>Isso adiciona um plugin ao %1.</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Conectado ao %1</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Conectar ao %1</translation>
    </message>
    <message>
        <source>Dis&amp;connect from %1</source>
        <translation>Des&amp;conectar do %1</translation>
    </message>
    <message>
        <source>&amp;Connect to %1</source>
        <translation>&amp;Conectar ao %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Disconnecting…</source>
        <translation>Desconectando…</translation>
    </message>
</context>
<context>
    <name>wai::ApiProvider</name>
    <message>
        <source>your saved API key</source>
        <translation>sua chave de API salva</translation>
    </message>
    <message>
        <source>the API key in your environment</source>
        <translation>chave de API do seu ambiente</translation>
    </message>
    <message>
        <source>ANTHROPIC_BASE_URL is no http or https URL. Correct it, or set base-url.</source>
        <translation>ANTHROPIC_BASE_URL não é uma URL http ou https. Corrija-a ou defina base-url.</translation>
    </message>
    <message>
        <source>There is no API key for this address. Enter one in Preferences, or set ANTHROPIC_API_KEY.</source>
        <translation>Não há chave de API para este endereço. Informe uma nas Preferências ou defina ANTHROPIC_API_KEY.</translation>
    </message>
    <message>
        <source>The key is not sent over plain HTTP. Use https, or set allow-plain-http to true.</source>
        <translation>A chave não é enviada por HTTP sem criptografia. Use https ou defina allow-plain-http como true.</translation>
    </message>
    <message>
        <source>Calls are paused until the key changes.</source>
        <translation>As chamadas ficam pausadas até a chave mudar.</translation>
    </message>
    <message>
        <source>Calls are paused for now. Test in Preferences tries at once.</source>
        <translation>As chamadas estão pausadas por ora. Testar, nas Preferências, tenta na hora.</translation>
    </message>
</context>
<context>
    <name>wai::AppMenu</name>
    <message>
        <source>&amp;Sessions…</source>
        <translation>&amp;Sessões…</translation>
    </message>
    <message>
        <source>Long &amp;recap</source>
        <translation>&amp;Resumo longo</translation>
    </message>
    <message>
        <source>Show the &amp;band</source>
        <translation>Mostrar a &amp;faixa</translation>
    </message>
    <message>
        <source>Pause for an &amp;hour</source>
        <translation>Pausar por uma &amp;hora</translation>
    </message>
    <message>
        <source>&amp;Launch at login</source>
        <translation>&amp;Iniciar ao entrar</translation>
    </message>
    <message>
        <source>Check the set-&amp;up…</source>
        <translation>&amp;Verificar a instalação…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>S&amp;air</translation>
    </message>
    <message>
        <source>Histor&amp;y…</source>
        <translation>His&amp;tórico…</translation>
    </message>
    <message>
        <source>&amp;Connect an agent…</source>
        <translation>&amp;Conectar um agente…</translation>
    </message>
</context>
<context>
    <name>wai::BandMenu</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Dispensar</translation>
    </message>
    <message>
        <source>Edit &amp;goal…</source>
        <translation>&amp;Editar objetivo…</translation>
    </message>
    <message>
        <source>&amp;Mute this session</source>
        <translation>Si&amp;lenciar esta sessão</translation>
    </message>
    <message>
        <source>C&amp;ollapse to a pill</source>
        <translation>Rec&amp;olher</translation>
    </message>
    <message>
        <source>Leave a &amp;note…</source>
        <translation>Deixar uma &amp;nota…</translation>
    </message>
</context>
<context>
    <name>wai::BandModel</name>
    <message>
        <source>+%1 more</source>
        <translation>mais %1</translation>
    </message>
    <message>
        <source>waiting on you: %1</source>
        <translation>esperando você: %1</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n sessions</source>
        <translation>
            <numerusform>%n sessão</numerusform>
            <numerusform>%n sessões</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wai::BusWindows</name>
    <message>
        <source>The app has no session bus, so the band floats. Start it from inside your desktop.</source>
        <translation>O aplicativo não tem barramento de sessão, então a faixa flutua. Inicie-o de dentro da sua área de trabalho.</translation>
    </message>
    <message>
        <source>Another Where Am I has this desktop&apos;s windows, so the band floats. Quit it, and start this one again.</source>
        <translation>Outro Where Am I acompanha as janelas desta área de trabalho, então a faixa flutua. Encerre-o e inicie este de novo.</translation>
    </message>
    <message>
        <source>The desktop still runs another release&apos;s helper, so the band floats. Log out and in.</source>
        <translation>A área de trabalho ainda executa o auxiliar de outra versão, então a faixa flutua. Encerre a sessão e entre de novo.</translation>
    </message>
</context>
<context>
    <name>wai::CheckRow</name>
    <message>
        <source>Needs mending</source>
        <translation>Precisa de conserto</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>A fazer</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Funciona</translation>
    </message>
</context>
<context>
    <name>wai::DayModel</name>
    <message>
        <source>%1 others</source>
        <translation>outros %1</translation>
    </message>
</context>
<context>
    <name>wai::DoctorWindow</name>
    <message>
        <source>Where Am I doctor</source>
        <translation>Diagnóstico do Where Am I</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>Verificar &amp;de novo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
</context>
<context>
    <name>wai::ExtensionRow</name>
    <message>
        <source>Add the GNOME &amp;extension</source>
        <translation>Adicionar a &amp;extensão do GNOME</translation>
    </message>
    <message>
        <source>GNOME tells only an extension where windows are. With it, the band docks on your terminal and the top bar shows who waits. It needs one log-out.</source>
        <translation>O GNOME só diz a uma extensão onde as janelas estão. Com ela, a faixa se acopla ao terminal e a barra superior mostra quem espera. É preciso encerrar a sessão uma vez.</translation>
    </message>
    <message>
        <source>The band docks on GNOME</source>
        <translation>A faixa se acopla no GNOME</translation>
    </message>
    <message>
        <source>Dock the band on GNOME</source>
        <translation>Acoplar a faixa no GNOME</translation>
    </message>
</context>
<context>
    <name>wai::HistoryModel</name>
    <message>
        <source>The history is hidden during the pause. Sessions are still recorded.</source>
        <translation>O histórico fica oculto durante a pausa. As sessões continuam sendo registradas.</translation>
    </message>
    <message>
        <source>live</source>
        <translation>ativa</translation>
    </message>
    <message>
        <source>left open</source>
        <translation>em aberto</translation>
    </message>
    <message>
        <source>No session holds all of those words.</source>
        <translation>Nenhuma sessão contém todas essas palavras.</translation>
    </message>
    <message>
        <source>Nothing here yet. A session is recorded from its first prompt on.</source>
        <translation>Nada aqui ainda. Uma sessão é registrada a partir do primeiro prompt.</translation>
    </message>
    <message>
        <source>Sessions are not remembered. You can turn that on in Preferences.</source>
        <translation>As sessões não são lembradas. Você pode ativar isso nas Preferências.</translation>
    </message>
    <message>
        <source>The day is copied, as Markdown.</source>
        <translation>O dia foi copiado, em Markdown.</translation>
    </message>
    <message>
        <source>The handoff is copied, as Markdown.</source>
        <translation>O repasse foi copiado, em Markdown.</translation>
    </message>
    <message>
        <source>The session is erased.</source>
        <translation>A sessão foi apagada.</translation>
    </message>
</context>
<context>
    <name>wai::InlineBands</name>
    <message>
        <source>Goal:</source>
        <translation>Objetivo:</translation>
    </message>
    <message>
        <source>now:</source>
        <translation>agora:</translation>
    </message>
    <message>
        <source>waiting on you:</source>
        <translation>esperando você:</translation>
    </message>
</context>
<context>
    <name>wai::Jumper</name>
    <message>
        <source>the tab of %1</source>
        <translation>a aba de %1</translation>
    </message>
    <message>
        <source>the tab “%1” of %2</source>
        <translation>a aba “%1” de %2</translation>
    </message>
    <message>
        <source>That session has ended.</source>
        <translation>Essa sessão terminou.</translation>
    </message>
    <message>
        <source>The window is raised, but its terminal did not select %1. Choose it there.</source>
        <translation>A janela veio para a frente, mas o terminal não selecionou %1. Escolha-a lá.</translation>
    </message>
    <message>
        <source>If another tab is in front, choose %1.</source>
        <translation>Se outra aba estiver na frente, escolha %1.</translation>
    </message>
    <message>
        <source>The window of %1 is not known, so it cannot be raised. If it runs in a multiplexer, attach to that.</source>
        <translation>A janela de %1 não é conhecida e não pode ser trazida para a frente. Se a sessão roda em um multiplexador, conecte-se a ele.</translation>
    </message>
</context>
<context>
    <name>wai::LongRecaps</name>
    <message>
        <source>Could not build a recap right now</source>
        <translation>Não foi possível montar um resumo agora</translation>
    </message>
    <message>
        <source>The model&apos;s answer held no bullets. Try again, or choose another model.</source>
        <translation>A resposta do modelo não tinha tópicos. Tente de novo ou escolha outro modelo.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Latest steps: %1</source>
        <translation>Últimos passos: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Agora: %1</translation>
    </message>
    <message>
        <source>Waiting on you: %1</source>
        <translation>Esperando você: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Depois: %1</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>Left open: %1</source>
        <translation>Em aberto: %1</translation>
    </message>
</context>
<context>
    <name>wai::Notifications</name>
    <message>
        <source>%1 is still waiting on you</source>
        <translation>%1 ainda aguarda você</translation>
    </message>
    <message>
        <source>%1 is waiting on you</source>
        <translation>%1 está esperando você</translation>
    </message>
    <message>
        <source>%1 has finished</source>
        <translation>%1 terminou</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Ir até lá</translation>
    </message>
</context>
<context>
    <name>wai::PanelModel</name>
    <message>
        <source>Drifted to: %1</source>
        <translation>Desviou para: %1</translation>
    </message>
    <message>
        <source>Earlier goal: %1</source>
        <translation>Objetivo anterior: %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>depois: %1</translation>
    </message>
    <message>
        <source>You asked: %1</source>
        <translation>Você pediu: %1</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Sua nota: %1</translation>
    </message>
</context>
<context>
    <name>wai::Preferences</name>
    <message>
        <source>Make the login check safe against timing attacks</source>
        <translation>Proteger o login contra ataques de temporização</translation>
    </message>
    <message>
        <source>add a test for wrong passwords</source>
        <translation>incluir um teste de senha errada</translation>
    </message>
    <message>
        <source>allow sh build.sh?</source>
        <translation>permitir sh build.sh?</translation>
    </message>
    <message>
        <source>Where Am I preferences</source>
        <translation>Preferências do Where Am I</translation>
    </message>
    <message>
        <source>&amp;Recaps</source>
        <translation>&amp;Resumos</translation>
    </message>
    <message>
        <source>&amp;Band</source>
        <translation>&amp;Faixa</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Geral</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>API &amp;key:</source>
        <translation>&amp;Chave de API:</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>&amp;Provider:</source>
        <translation>&amp;Provedor:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>API key or own server</source>
        <translation>Chave de API ou servidor próprio</translation>
    </message>
    <message>
        <source>Local, no model</source>
        <translation>Local, sem modelo</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modelo:</translation>
    </message>
    <message>
        <source>Base &amp;URL:</source>
        <translation>&amp;URL base:</translation>
    </message>
    <message>
        <source>T&amp;one:</source>
        <translation>T&amp;om:</translation>
    </message>
    <message>
        <source>such as “terse” or “friendly”</source>
        <translation>como “conciso” ou “amigável”</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Idioma:</translation>
    </message>
    <message>
        <source>Tool calls to send:</source>
        <translation>Ferramentas a enviar:</translation>
    </message>
    <message>
        <source>Most calls an hour:</source>
        <translation>Máximo de chamadas por hora:</translation>
    </message>
    <message>
        <source>&amp;Clip length:</source>
        <translation>&amp;Comprimento do texto:</translation>
    </message>
    <message>
        <source> characters</source>
        <translation> caracteres</translation>
    </message>
    <message>
        <source>&amp;Font size:</source>
        <translation>&amp;Tamanho da fonte:</translation>
    </message>
    <message>
        <source>&amp;Opacity:</source>
        <translation>&amp;Opacidade:</translation>
    </message>
    <message>
        <source>Theme:</source>
        <translation>Tema:</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>Seguir a área de trabalho</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Inside the terminal:</source>
        <translation>Dentro do terminal:</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Always show it, even when its terminal is hidden</source>
        <translation>Mostrar sempre, mesmo com o terminal oculto</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Notify me when a session that I cannot see needs me</source>
        <translation>Avisar quando uma sessão fora de vista precisar de mim</translation>
    </message>
    <message>
        <source>Play a sound with it</source>
        <translation>Tocar um som com o aviso</translation>
    </message>
    <message>
        <source>Notify after turns longer than:</source>
        <translation>Avisar após turnos com mais de:</translation>
    </message>
    <message>
        <source>Remember sessions on this computer</source>
        <translation>Lembrar as sessões neste computador</translation>
    </message>
    <message>
        <source>Keep them for:</source>
        <translation>Guardá-las por:</translation>
    </message>
    <message>
        <source> days</source>
        <translation> dias</translation>
    </message>
    <message>
        <source>Never send or save:</source>
        <translation>Nunca enviar nem salvar:</translation>
    </message>
    <message>
        <source>folders, separated by colons</source>
        <translation>pastas, separadas por dois-pontos</translation>
    </message>
    <message>
        <source>Recaps: %1.</source>
        <translation>Resumos: %1.</translation>
    </message>
    <message>
        <source>not needed with a subscription</source>
        <translation>desnecessária com uma assinatura</translation>
    </message>
    <message>
        <source>in the keychain, for %1</source>
        <translation>no chaveiro, para %1</translation>
    </message>
    <message>
        <source>The key is saved in the keychain.</source>
        <translation>A chave foi salva no chaveiro.</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testando…</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Compilando</translation>
    </message>
    <message>
        <source>Also update the goal during long turns</source>
        <translation>Atualizar o objetivo também durante turnos longos</translation>
    </message>
    <message>
        <source>When it has no other place</source>
        <translation>Quando não houver outro lugar</translation>
    </message>
    <message>
        <source>Keep a strip free above maximised terminals</source>
        <translation>Manter uma faixa livre acima de terminais maximizados</translation>
    </message>
    <message>
        <source>Remind me once after:</source>
        <translation>Lembrar uma vez após:</translation>
    </message>
    <message>
        <source>Resume sessions in:</source>
        <translation>Retomar sessões em:</translation>
    </message>
    <message>
        <source>the default terminal</source>
        <translation>o terminal padrão</translation>
    </message>
    <message>
        <source>Remote&amp;s</source>
        <translation>Remoto&amp;s</translation>
    </message>
    <message>
        <source>&amp;Agents</source>
        <translation>&amp;Agentes</translation>
    </message>
    <message>
        <source>The session&apos;s own login</source>
        <translation>O login da própria sessão</translation>
    </message>
    <message>
        <source>Show unattended runs, such as those of scripts</source>
        <translation>Mostrar execuções sem supervisão, como as de scripts</translation>
    </message>
    <message>
        <source>Send excerpts from %1 to the recaps&apos; API</source>
        <translation>Enviar trechos do %1 à API dos resumos</translation>
    </message>
</context>
<context>
    <name>wai::Privacy</name>
    <message>
        <source>Nothing is sent, saved or erased until this is mended: %1</source>
        <translation>Nada é enviado, salvo ou apagado até que isto seja corrigido: %1</translation>
    </message>
</context>
<context>
    <name>wai::Relay</name>
    <message>
        <source>The engine does not start. “where-am-i --headless” there says why.</source>
        <translation>O motor não inicia. “where-am-i --headless” lá diz o motivo.</translation>
    </message>
    <message>
        <source>The remote does not take this request.</source>
        <translation>O remoto não aceita este pedido.</translation>
    </message>
</context>
<context>
    <name>wai::RemoteLink</name>
    <message>
        <source>it does not answer</source>
        <translation>não responde</translation>
    </message>
    <message>
        <source>the link closed</source>
        <translation>a conexão foi fechada</translation>
    </message>
    <message>
        <source>%1 is out of reach.</source>
        <translation>%1 está fora de alcance.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 não responde.</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>conectando</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>conectado</translation>
    </message>
    <message>
        <source>Unreachable: %1</source>
        <translation>Inalcançável: %1</translation>
    </message>
    <message>
        <source>Login refused: %1 Log in once by hand, with a key in your agent, then add the remote again.</source>
        <translation>Login recusado: %1 Entre uma vez manualmente, com uma chave no seu agente, e adicione o remoto de novo.</translation>
    </message>
    <message>
        <source>Where Am I is not installed there, or not on the PATH. Install where-am-i-server.</source>
        <translation>O Where Am I não está instalado lá, ou não está no PATH. Instale o where-am-i-server.</translation>
    </message>
    <message>
        <source>Where Am I there is too old. Upgrade it, and quit the copy that still runs.</source>
        <translation>O Where Am I de lá é antigo demais. Atualize-o e encerre a cópia que ainda roda.</translation>
    </message>
    <message>
        <source>Where Am I there is too new. Upgrade this one.</source>
        <translation>O Where Am I de lá é novo demais. Atualize este.</translation>
    </message>
    <message>
        <source>It sends too much, so the link was closed.</source>
        <translation>Ele envia dados demais, então a conexão foi fechada.</translation>
    </message>
    <message>
        <source>Reached, but not connected to an agent. Run “where-am-i install” there.</source>
        <translation>Alcançado, mas não conectado a um agente. Execute “where-am-i install” lá.</translation>
    </message>
</context>
<context>
    <name>wai::Remotes</name>
    <message>
        <source>out of reach</source>
        <translation>fora de alcance</translation>
    </message>
    <message>
        <source>No remote has a session “%1”.</source>
        <translation>Nenhum remoto tem uma sessão “%1”.</translation>
    </message>
    <message>
        <source>The sessions of %1 are left out. %2</source>
        <translation>As sessões de %1 ficaram de fora. %2</translation>
    </message>
    <message>
        <source>Of %1, only the latest sessions are shown. Narrow the search, or run it there.</source>
        <translation>De %1, só as sessões mais recentes são mostradas. Restrinja a pesquisa ou execute-a lá.</translation>
    </message>
</context>
<context>
    <name>wai::RemotesPage</name>
    <message>
        <source>Remote</source>
        <translation>Remoto</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Remotes</source>
        <translation>Remotos</translation>
    </message>
    <message>
        <source>a host as ssh knows it</source>
        <translation>um host como o ssh o conhece</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Re&amp;mover</translation>
    </message>
    <message>
        <source>Sessions on these machines show here too. Each needs Where Am I, and a login that asks for no password.</source>
        <translation>As sessões destas máquinas também aparecem aqui. Cada uma precisa do Where Am I e de um login que não peça senha.</translation>
    </message>
</context>
<context>
    <name>wai::RequestHandler</name>
    <message>
        <source>The running app does not know this command. Restart it.</source>
        <translation>O aplicativo em execução não conhece este comando. Reinicie-o.</translation>
    </message>
    <message>
        <source>No session is waiting on you.</source>
        <translation>Nenhuma sessão está esperando você.</translation>
    </message>
    <message>
        <source>That session&apos;s window is not known, so it cannot be raised.</source>
        <translation>A janela dessa sessão é desconhecida, então não pode ser trazida à frente.</translation>
    </message>
    <message>
        <source>Where Am I is already running, without windows.</source>
        <translation>O Where Am I já está em execução, sem janelas.</translation>
    </message>
    <message>
        <source>This is the latest session, %1: “%2”. Choose another with --session.</source>
        <translation>Esta é a sessão mais recente, %1: “%2”. Escolha outra com --session.</translation>
    </message>
    <message>
        <source>You asked: %1</source>
        <translation>Você pediu: %1</translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Sua nota: %1</translation>
    </message>
    <message>
        <source>No live session has that id or project. “where-am-i status” lists them.</source>
        <translation>Nenhuma sessão ativa tem esse id ou projeto. “where-am-i status” lista as sessões.</translation>
    </message>
    <message>
        <source>That session cannot be read.</source>
        <translation>Não foi possível ler essa sessão.</translation>
    </message>
    <message>
        <source>There is nothing to go on yet. Send a prompt to your agent first.</source>
        <translation>Ainda não há em que se basear. Envie antes um prompt ao seu agente.</translation>
    </message>
</context>
<context>
    <name>wai::Resumer</name>
    <message>
        <source>Opening a terminal…</source>
        <translation>Abrindo um terminal…</translation>
    </message>
    <message>
        <source>That session is no longer saved.</source>
        <translation>Essa sessão não está mais salva.</translation>
    </message>
    <message>
        <source>The command is copied instead. %1</source>
        <translation>Em vez disso, o comando foi copiado. %1</translation>
    </message>
</context>
<context>
    <name>wai::SavedKey</name>
    <message>
        <source>No keychain is available. Unlock or install one, or start Where Am I with the key in the ANTHROPIC_API_KEY environment variable.</source>
        <translation>Não há chaveiro disponível. Desbloqueie ou instale um, ou inicie o Where Am I com a chave na variável de ambiente ANTHROPIC_API_KEY.</translation>
    </message>
    <message>
        <source>The saved key cannot be read. Unlock the keychain and press Test in Preferences, or remove the key there.</source>
        <translation>Não foi possível ler a chave salva. Desbloqueie o chaveiro e clique em Testar nas Preferências, ou remova a chave lá.</translation>
    </message>
    <message>
        <source>The keychain does not answer. Unlock it.</source>
        <translation>O chaveiro não responde. Desbloqueie-o.</translation>
    </message>
</context>
<context>
    <name>wai::Server</name>
    <message>
        <source>Cannot write to %1.</source>
        <translation>Não foi possível gravar em %1.</translation>
    </message>
    <message>
        <source>%1 must be a folder that only you can open. Remove it, or set WHERE_AM_I_SOCKET.</source>
        <translation>%1 precisa ser uma pasta que só você possa abrir. Remova-a ou defina WHERE_AM_I_SOCKET.</translation>
    </message>
    <message>
        <source>%1 exists and is no socket.</source>
        <translation>%1 existe e não é um socket.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2</source>
        <translation>Não foi possível escutar em %1: %2</translation>
    </message>
</context>
<context>
    <name>wai::SessionActions</name>
    <message>
        <source>A note holds at most %1 characters.</source>
        <translation>Uma nota tem no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>%1 is out of reach.</source>
        <translation>%1 está fora de alcance.</translation>
    </message>
</context>
<context>
    <name>wai::SessionListModel</name>
    <message>
        <source>Where Am I sessions</source>
        <translation>Sessões do Where Am I</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>silenciada</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Precisam de você</translation>
    </message>
    <message>
        <source>Left open</source>
        <translation>Em aberto</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>That session&apos;s window is not known, so it cannot be raised.</source>
        <translation>A janela dessa sessão é desconhecida, então não pode ser trazida à frente.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>Done, not seen</source>
        <translation>Concluídas, não vistas</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabalhando</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ociosas</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>agora mesmo</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>há %1</translation>
    </message>
</context>
<context>
    <name>wai::SessionProvider</name>
    <message>
        <source>The session&apos;s model did not answer in time. The next turn tries again.</source>
        <translation>O modelo da sessão não respondeu a tempo. O próximo turno tenta de novo.</translation>
    </message>
    <message>
        <source>The link to the session was lost. The next turn tries again.</source>
        <translation>O vínculo com a sessão foi perdido. O próximo turno tenta de novo.</translation>
    </message>
    <message>
        <source>The account&apos;s rate or usage limit is reached. A later turn tries again.</source>
        <translation>O limite de requisições ou de uso da conta foi atingido. Um turno posterior tenta de novo.</translation>
    </message>
    <message>
        <source>The server is in trouble. The next turn tries again.</source>
        <translation>O servidor está com problemas. O próximo turno tenta de novo.</translation>
    </message>
    <message>
        <source>Check that this account may use that model, or set another with “where-am-i config set model”.</source>
        <translation>Verifique se esta conta pode usar esse modelo ou defina outro com “where-am-i config set model”.</translation>
    </message>
    <message>
        <source>The session&apos;s model call failed (%1).</source>
        <translation>A chamada de modelo da sessão falhou (%1).</translation>
    </message>
    <message>
        <source>This session is not linked. Restart it, or run “where-am-i doctor”.</source>
        <translation>Esta sessão não está ligada. Reinicie-a ou execute “where-am-i doctor”.</translation>
    </message>
    <message>
        <source>Check the session&apos;s login.</source>
        <translation>Verifique o login da sessão.</translation>
    </message>
</context>
<context>
    <name>wai::ShortRecaps</name>
    <message>
        <source>The model&apos;s answer held no usable JSON. If that goes on, choose another model.</source>
        <translation>A resposta do modelo não tinha JSON utilizável. Se continuar assim, escolha outro modelo.</translation>
    </message>
</context>
<context>
    <name>wai::StoryModel</name>
    <message>
        <source>branch %1</source>
        <translation>branch %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>a seguir: %1</translation>
    </message>
    <message>
        <source>left open: %1</source>
        <translation>em aberto: %1</translation>
    </message>
    <message>
        <source>waiting on you: %1</source>
        <translation>esperando por você: %1</translation>
    </message>
</context>
<context>
    <name>wai::Tray</name>
    <message>
        <source>Paused until %1</source>
        <translation>Em pausa até %1</translation>
    </message>
    <message>
        <source>%1 waiting on you</source>
        <translation>%1 aguardando você</translation>
    </message>
    <message>
        <source>%1 done, not seen</source>
        <translation>%1 concluídas, não vistas</translation>
    </message>
    <message>
        <source>%1 working</source>
        <translation>%1 trabalhando</translation>
    </message>
    <message>
        <source>Where Am I: %1</source>
        <translation>Where Am I: %1</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>Mais %1…</translation>
    </message>
</context>
<context>
    <name>wai::Welcome</name>
    <message>
        <source>Welcome to Where Am I</source>
        <translation>Boas-vindas ao Where Am I</translation>
    </message>
    <message>
        <source>Show a &amp;demo</source>
        <translation>Mostrar uma &amp;demonstração</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remember sessions on this computer for %n days</source>
        <translation>
            <numerusform>&amp;Guardar sessões neste computador por %n dia</numerusform>
            <numerusform>&amp;Guardar sessões neste computador por %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Notify me when a turn of over a minute finishes out of sight</source>
        <translation>&amp;Avisar quando um turno de mais de um minuto terminar fora de vista</translation>
    </message>
    <message>
        <source>&amp;Launch at login</source>
        <translation>&amp;Iniciar ao entrar</translation>
    </message>
    <message>
        <source>Start with your desktop</source>
        <translation>Iniciar com a área de trabalho</translation>
    </message>
    <message>
        <source>First event seen</source>
        <translation>Primeiro evento recebido</translation>
    </message>
    <message>
        <source>Send a prompt</source>
        <translation>Envie uma mensagem</translation>
    </message>
    <message>
        <source>It is turned on when you connect.</source>
        <translation>Será ativado quando você conectar.</translation>
    </message>
    <message>
        <source>A band above each agent&apos;s terminal shows the goal, what is happening and what comes next, and turns yellow when the agent needs you. Click it for a longer recap, or right-click it for the menu.</source>
        <translation>Uma faixa acima do terminal de cada agente mostra o objetivo, o que está acontecendo e o que vem a seguir, e fica amarela quando o agente precisa de você. Clique nela para um resumo mais longo, ou use o botão direito para o menu.</translation>
    </message>
    <message>
        <source>The band appears with your next prompt.</source>
        <translation>A faixa aparece com o seu próximo prompt.</translation>
    </message>
    <message>
        <source>What is sent, and who pays: in %1, excerpts of your messages and the replies go to a small model, with known kinds of secret removed. That counts against the session&apos;s own plan or account, unless you set an API key. Preferences can keep all recaps local.</source>
        <translation>O que é enviado e quem paga: no %1, trechos das suas mensagens e das respostas vão para um modelo pequeno, sem os tipos conhecidos de segredo. Isso conta no plano ou na conta da própria sessão, a menos que você defina uma chave de API. As Preferências podem manter todos os resumos locais.</translation>
    </message>
    <message>
        <source>Nothing is sent: recaps are local unless you turn a model on in Preferences.</source>
        <translation>Nada é enviado: os resumos são locais, a menos que você ative um modelo nas Preferências.</translation>
    </message>
    <message>
        <source>The other agents&apos; recaps are local unless you turn a model on for them.</source>
        <translation>Os resumos dos outros agentes são locais, a menos que você ative um modelo para eles.</translation>
    </message>
</context>
<context>
    <name>wai::bus::KWinScript</name>
    <message>
        <source>KWin does not run the app&apos;s script, so the band floats. “journalctl --user -b -g where-am-i” says why; then start the app again.</source>
        <translation>O KWin não executa o script do aplicativo, então a faixa flutua. “journalctl --user -b -g where-am-i” diz o motivo; depois, inicie o aplicativo de novo.</translation>
    </message>
    <message>
        <source>KWin, through a script</source>
        <translation>KWin, por meio de um script</translation>
    </message>
</context>
<context>
    <name>wai::bus::ShellLink</name>
    <message>
        <source>GNOME Shell, through the extension</source>
        <translation>GNOME Shell, por meio da extensão</translation>
    </message>
</context>
<context>
    <name>wai::claude::Adapter</name>
    <message>
        <source>Sessions that are already open need a restart.</source>
        <translation>Sessões já abertas precisam ser reiniciadas.</translation>
    </message>
    <message>
        <source>Open Claude Code sessions still call the forwarder. Close them, then run this again.</source>
        <translation>Sessões abertas do Claude Code ainda chamam o encaminhador. Feche-as e execute isto de novo.</translation>
    </message>
    <message>
        <source>Run “where-am-i install”, then restart open sessions.</source>
        <translation>Execute “where-am-i install” e reinicie as sessões abertas.</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>Não está instalado.</translation>
    </message>
    <message>
        <source>It is disabled.</source>
        <translation>Está desativado.</translation>
    </message>
    <message>
        <source>It is not the one from this build.</source>
        <translation>Não é o desta versão.</translation>
    </message>
    <message>
        <source>installed from this build (%1)</source>
        <translation>instalado a partir desta versão (%1)</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Hooks</translation>
    </message>
    <message>
        <source>disableAllHooks is on in %1, so the app hears nothing. Turn it off, then restart open sessions.</source>
        <translation>disableAllHooks está ativo em %1, então o aplicativo não recebe nada. Desative-o e reinicie as sessões abertas.</translation>
    </message>
</context>
<context>
    <name>wai::codex::Adapter</name>
    <message>
        <source>Sessions that are already open need a restart.</source>
        <translation>Sessões já abertas precisam ser reiniciadas.</translation>
    </message>
    <message>
        <source>At its next start, Codex says “Hooks need review”. There is no band until you trust them.</source>
        <translation>Na próxima inicialização, o Codex diz “Hooks need review”. Não há faixa até que você confie neles.</translation>
    </message>
    <message>
        <source>Cannot erase %1.</source>
        <translation>Não é possível apagar %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>Codex&apos;s feature “%1” is turned off. “codex features enable %1” turns it on.</source>
        <translation>O recurso “%1” do Codex está desativado. “codex features enable %1” o ativa.</translation>
    </message>
    <message>
        <source>The plugin is disabled in %1.</source>
        <translation>O plugin está desativado em %1.</translation>
    </message>
    <message>
        <source>Hooks are turned off in %1.</source>
        <translation>Os hooks estão desativados em %1.</translation>
    </message>
    <message>
        <source>They are not trusted yet. Start Codex, and review them.</source>
        <translation>Ainda não são confiáveis. Inicie o Codex e revise-os.</translation>
    </message>
    <message>
        <source>Codex&apos;s hooks</source>
        <translation>Hooks do Codex</translation>
    </message>
    <message>
        <source>Codex is still connected in %1. Run this first: CODEX_HOME=%2 where-am-i uninstall --agent codex</source>
        <translation>O Codex ainda está conectado em %1. Execute antes: CODEX_HOME=%2 where-am-i uninstall --agent codex</translation>
    </message>
</context>
<context>
    <name>wai::opencode::Adapter</name>
    <message>
        <source>%1 is not this program&apos;s plugin. Move it away, then try again.</source>
        <translation>%1 não é o plugin deste programa. Tire-o daí e tente de novo.</translation>
    </message>
    <message>
        <source>Sessions that are already open need a restart.</source>
        <translation>Sessões já abertas precisam ser reiniciadas.</translation>
    </message>
    <message>
        <source>Cannot erase %1.</source>
        <translation>Não é possível apagar %1.</translation>
    </message>
</context>
</TS>
