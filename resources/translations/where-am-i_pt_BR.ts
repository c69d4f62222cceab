<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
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
        <source>%1 days</source>
        <translation>%1 dias</translation>
    </message>
    <message>
        <source>1 turn</source>
        <translation>1 turno</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 turnos</translation>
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
        <source>The rate limit is reached. The next turn tries again.</source>
        <translation>O limite de requisições foi atingido. O próximo turno tenta de novo.</translation>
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
        <source>Goal:</source>
        <translation>Objetivo:</translation>
    </message>
    <message>
        <source>now:</source>
        <translation>agora:</translation>
    </message>
    <message>
        <source>next:</source>
        <translation>depois:</translation>
    </message>
    <message>
        <source>waiting on you:</source>
        <translation>esperando você:</translation>
    </message>
    <message>
        <source>drifted to:</source>
        <translation>desviou para:</translation>
    </message>
</context>
<context>
    <name>BandText</name>
    <message>
        <source>+%1 more, %2 waiting</source>
        <translation>mais %1, %2 esperando</translation>
    </message>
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
    <message>
        <source>%1 sessions</source>
        <translation>%1 sessões</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>“claude %1” failed: %2</source>
        <translation>“claude %1” falhou: %2</translation>
    </message>
    <message>
        <source>Claude Code was not found. Install it, or put “claude” on the PATH, then try again.</source>
        <translation>O Claude Code não foi encontrado. Instale-o ou ponha “claude” no PATH e tente de novo.</translation>
    </message>
    <message>
        <source>%1 does not run. Check it with “claude --version”.</source>
        <translation>%1 não executa. Confira com “claude --version”.</translation>
    </message>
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
        <source>Usage: where-am-i [--headless]      start the app; a second start shows the session list
       where-am-i COMMAND

  status [--json] [--watch]          live sessions; --watch streams them as JSON lines
  recap [--session ID]               the long recap
  jump [--session ID]                raise the terminal that has waited longest
  goal [--session ID] TEXT|--unpin   pin or release the goal
  loops [--json]                     unfinished sessions
  forget --session ID|--all          erase saved sessions
  pause on|off                       show nothing for an hour
  config [get KEY | set KEY VALUE]   settings
  install                            connect to Claude Code
  uninstall [--purge]                disconnect; --purge also erases all that the app stored
  autostart on|off|status            launch at login
  doctor                             check the set-up
  demo                               play a sample session
  --help, --version

Exit codes: 0 done, 1 failed, 2 bad usage or value, 3 app not running.</source>
        <translation>Uso:   where-am-i [--headless]      inicia o aplicativo; de novo, mostra as sessões
       where-am-i COMANDO

  status [--json] [--watch]          sessões ativas; --watch as emite em linhas JSON
  recap [--session ID]               o resumo longo
  jump [--session ID]                traz o terminal que espera há mais tempo
  goal [--session ID] TEXT|--unpin   fixa ou solta o objetivo
  loops [--json]                     sessões inacabadas
  forget --session ID|--all          apaga sessões salvas
  pause on|off                       não mostra nada por uma hora
  config [get KEY | set KEY VALUE]   configurações
  install                            conecta ao Claude Code
  uninstall [--purge]                desconecta; --purge também apaga tudo o que foi gravado
  autostart on|off|status            inicia ao entrar
  doctor                             verifica a instalação
  demo                               mostra uma sessão de exemplo
  --help, --version

Códigos de saída: 0 feito, 1 falhou, 2 uso ou valor inválido, 3 aplicativo parado.</translation>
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
        <source>“%1” is no session id.</source>
        <translation>“%1” não é um id de sessão.</translation>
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
        <source>Connected to Claude Code. Sessions that are already open need a restart.</source>
        <translation>Conectado ao Claude Code. As sessões já abertas precisam ser reiniciadas.</translation>
    </message>
    <message>
        <source>Quit Where Am I first, or it would store things again.</source>
        <translation>Feche o Where Am I antes, ou ele voltaria a gravar dados.</translation>
    </message>
    <message>
        <source>Disconnected from Claude Code.</source>
        <translation>Desconectado do Claude Code.</translation>
    </message>
    <message>
        <source>Open Claude Code sessions still call the forwarder. Close them, then run this again.</source>
        <translation>Sessões abertas do Claude Code ainda chamam o encaminhador. Feche-as e execute isto de novo.</translation>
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
        <source>None yet. Send a prompt in Claude Code; restart a session that is older than the plugin.</source>
        <translation>Nenhum ainda. Envie uma mensagem no Claude Code; reinicie sessões mais antigas que o plugin.</translation>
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
        <source>There is no XWayland, so only the inline band shows. Enable XWayland for the overlay.</source>
        <translation>Não há XWayland, então só aparece a faixa dentro do terminal. Ative o XWayland para ter a sobreposição.</translation>
    </message>
    <message>
        <source>This desktop does not say where windows are, so the band floats. Drag it where you like.</source>
        <translation>Esta área de trabalho não informa onde estão as janelas, então a faixa flutua. Arraste-a para onde quiser.</translation>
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
        <source>%1, through the session&apos;s own Claude login</source>
        <translation>%1, via login do Claude da própria sessão</translation>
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
        <source>Not tested: recaps will use each session&apos;s own Claude login, and no session is open.</source>
        <translation>Não testado: os resumos usarão o login do Claude de cada sessão, e não há sessão aberta.</translation>
    </message>
    <message>
        <source>Works: %1.</source>
        <translation>Funciona: %1.</translation>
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
</context>
<context>
    <name>PluginFiles</name>
    <message>
        <source>%1 is missing. Install Where Am I again.</source>
        <translation>Falta %1. Instale o Where Am I de novo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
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
</context>
<context>
    <name>SessionList</name>
    <message>
        <source>Sessions</source>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>Copy resume command</source>
        <translation>Copiar comando para retomar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>↑ ↓ choose   ·   Enter jump or copy   ·   M mute   ·   Delete done   ·   Esc close</source>
        <translation>↑ ↓ escolher   ·   Enter ir ou copiar   ·   M silenciar   ·   Delete concluir   ·   Esc fechar</translation>
    </message>
    <message>
        <source>No sessions yet. Send a prompt in Claude Code, or connect it from the menu.</source>
        <translation>Nenhuma sessão ainda. Envie uma mensagem no Claude Code ou conecte-o pelo menu.</translation>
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
        <source>updating the task list</source>
        <translation>atualizando a lista de tarefas</translation>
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
</context>
<context>
    <name>Usage</name>
    <message>
        <source>1 call</source>
        <translation>1 chamada</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 chamadas</translation>
    </message>
    <message>
        <source>Today: %1, %2 tokens in, %3 out</source>
        <translation>Hoje: %1, %2 tokens de entrada, %3 de saída</translation>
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
        <source>Claude Code could not sign in</source>
        <translation>o Claude Code não conseguiu entrar</translation>
    </message>
    <message>
        <source>log in again with /login</source>
        <translation>entre de novo com /login</translation>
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
        <source>the request to the API failed</source>
        <translation>a requisição à API falhou</translation>
    </message>
    <message>
        <source>read the error in the terminal, then try again</source>
        <translation>leia o erro no terminal e tente de novo</translation>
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
        <source>(%1 running)</source>
        <translation>(%1 em execução)</translation>
    </message>
</context>
<context>
    <name>wai::Alerts</name>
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
</context>
<context>
    <name>wai::Archive</name>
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
    <message>
        <source>No such session is saved.</source>
        <translation>Essa sessão não está salva.</translation>
    </message>
</context>
<context>
    <name>wai::FileWriter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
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
        <source>next:</source>
        <translation>depois:</translation>
    </message>
    <message>
        <source>waiting on you:</source>
        <translation>esperando você:</translation>
    </message>
    <message>
        <source>drifted to:</source>
        <translation>desviou para:</translation>
    </message>
</context>
<context>
    <name>wai::Keychain</name>
    <message>
        <source>No keychain is available. Unlock or install one, or start Where Am I with the key in the ANTHROPIC_API_KEY environment variable.</source>
        <translation>Não há chaveiro disponível. Desbloqueie ou instale um, ou inicie o Where Am I com a chave na variável de ambiente ANTHROPIC_API_KEY.</translation>
    </message>
    <message>
        <source>The saved key cannot be read. Unlock the keychain and press Test in Preferences, or remove the key there.</source>
        <translation>Não foi possível ler a chave salva. Desbloqueie o chaveiro e clique em Testar nas Preferências, ou remova a chave lá.</translation>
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
        <source>You last said: %1</source>
        <translation>Sua última mensagem: %1</translation>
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
</context>
<context>
    <name>wai::Look</name>
    <message>
        <source>Qt Quick&apos;s QML modules are missing or broken:</source>
        <translation>Os módulos QML do Qt Quick estão ausentes ou com defeito:</translation>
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
        <source>The session&apos;s Claude login</source>
        <translation>O login do Claude da sessão</translation>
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
        <source>When there is no room above it</source>
        <translation>Quando não há espaço acima dele</translation>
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
        <source>Show unattended runs, such as claude -p</source>
        <translation>Mostrar execuções não interativas, como claude -p</translation>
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
</context>
<context>
    <name>wai::RecapPanel</name>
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
        <source>Drifted to: %1</source>
        <translation>Desviou para: %1</translation>
    </message>
    <message>
        <source>Earlier goal: %1</source>
        <translation>Objetivo anterior: %1</translation>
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
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>wai::Requests</name>
    <message>
        <source>Where Am I is already running, without windows.</source>
        <translation>O Where Am I já está em execução, sem janelas.</translation>
    </message>
    <message>
        <source>The running app does not know this command. Restart it.</source>
        <translation>O aplicativo em execução não conhece este comando. Reinicie-o.</translation>
    </message>
    <message>
        <source>There is nothing to go on yet. Send a prompt in Claude Code first.</source>
        <translation>Ainda não há nada a mostrar. Envie primeiro uma mensagem no Claude Code.</translation>
    </message>
    <message>
        <source>No live session has that id. “where-am-i status” lists them.</source>
        <translation>Nenhuma sessão ativa tem esse id. “where-am-i status” lista todas.</translation>
    </message>
    <message>
        <source>No session is waiting on you.</source>
        <translation>Nenhuma sessão está esperando você.</translation>
    </message>
    <message>
        <source>That session&apos;s window is not known, so it cannot be raised.</source>
        <translation>A janela dessa sessão é desconhecida, então não pode ser trazida à frente.</translation>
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
    <name>wai::SessionList</name>
    <message>
        <source>Where Am I sessions</source>
        <translation>Sessões do Where Am I</translation>
    </message>
    <message>
        <source>in the background</source>
        <translation>em segundo plano</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falhou</translation>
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
        <source>muted</source>
        <translation>silenciada</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>depois: %1</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Precisam de você</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Left open</source>
        <translation>Em aberto</translation>
    </message>
    <message>
        <source>That session&apos;s window is not known, so it cannot be raised.</source>
        <translation>A janela dessa sessão é desconhecida, então não pode ser trazida à frente.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
</context>
<context>
    <name>wai::SessionProvider</name>
    <message>
        <source>This session is not linked. Restart Claude Code, or run “where-am-i doctor”.</source>
        <translation>Esta sessão não está vinculada. Reinicie o Claude Code ou execute “where-am-i doctor”.</translation>
    </message>
    <message>
        <source>The session&apos;s model did not answer in time. The next turn tries again.</source>
        <translation>O modelo da sessão não respondeu a tempo. O próximo turno tenta de novo.</translation>
    </message>
    <message>
        <source>The link to the session was lost. The next turn tries again.</source>
        <translation>O vínculo com a sessão foi perdido. O próximo turno tenta de novo.</translation>
    </message>
    <message>
        <source>The session&apos;s model call failed (%1). Check Claude Code&apos;s login and the model&apos;s name.</source>
        <translation>A chamada ao modelo da sessão falhou (%1). Confira o login do Claude Code e o nome do modelo.</translation>
    </message>
</context>
<context>
    <name>wai::Settings</name>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 precisa ser %2, e não “%3”.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>Não foi possível ler %1.</translation>
    </message>
    <message>
        <source>This line is not of the form name=value.</source>
        <translation>Esta linha não tem a forma nome=valor.</translation>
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
    <name>wai::Tray</name>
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
        <source>&amp;Connect to Claude Code…</source>
        <translation>&amp;Conectar ao Claude Code…</translation>
    </message>
    <message>
        <source>Check the set-&amp;up…</source>
        <translation>&amp;Verificar a instalação…</translation>
    </message>
    <message>
        <source>Where Am I doctor</source>
        <translation>Diagnóstico do Where Am I</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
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
        <source>Where Am I: %1 waiting on you</source>
        <translation>Where Am I: %1 esperando você</translation>
    </message>
    <message>
        <source>Where Am I: working</source>
        <translation>Where Am I: trabalhando</translation>
    </message>
    <message>
        <source>Where Am I: idle</source>
        <translation>Where Am I: ocioso</translation>
    </message>
</context>
<context>
    <name>wai::Welcome</name>
    <message>
        <source>Welcome to Where Am I</source>
        <translation>Boas-vindas ao Where Am I</translation>
    </message>
    <message>
        <source>Connecting adds a plugin to Claude Code. Sessions that are already open need a restart.</source>
        <translation>Conectar adiciona um plugin ao Claude Code. As sessões já abertas precisam ser reiniciadas.</translation>
    </message>
    <message>
        <source>The menu is in the tray icon.</source>
        <translation>O menu fica no ícone da bandeja.</translation>
    </message>
    <message>
        <source>This desktop has no tray, so right-click a band for the menu.</source>
        <translation>Esta área de trabalho não tem bandeja, então clique com o botão direito em uma faixa para ver o menu.</translation>
    </message>
    <message>
        <source>A band above each Claude Code terminal</source>
        <translation>Uma faixa acima de cada terminal do Claude Code</translation>
    </message>
    <message>
        <source>It shows the goal, what is happening now and what comes next, and turns yellow when Claude needs you. Click it for a longer recap.</source>
        <translation>Ela mostra o objetivo, o que acontece agora e o que vem depois, e fica amarela quando o Claude precisa de você. Clique nela para ver um resumo mais longo.</translation>
    </message>
    <message>
        <source>What is sent, and who pays</source>
        <translation>O que é enviado e quem paga</translation>
    </message>
    <message>
        <source>After each turn, excerpts of your message and the reply go to a small model, with known kinds of secret removed. That counts against the session&apos;s own Claude plan or account, unless you set an API key. Preferences can keep all recaps local.</source>
        <translation>Após cada turno, trechos da sua mensagem e da resposta vão para um modelo pequeno, sem os tipos conhecidos de segredo. Isso conta no plano ou na conta do Claude da própria sessão, a menos que você defina uma chave de API. Nas Preferências, dá para manter todos os resumos locais.</translation>
    </message>
    <message>
        <source>What is saved</source>
        <translation>O que é salvo</translation>
    </message>
    <message>
        <source>Each session&apos;s recap and its last message and reply stay on this computer for %1 days, so that you can pick up the thread.</source>
        <translation>O resumo de cada sessão, com a última mensagem e a resposta, fica neste computador por %1 dias, para você retomar o fio da meada.</translation>
    </message>
    <message>
        <source>&amp;Remember sessions</source>
        <translation>&amp;Lembrar as sessões</translation>
    </message>
    <message>
        <source>&amp;Connect to Claude Code</source>
        <translation>&amp;Conectar ao Claude Code</translation>
    </message>
    <message>
        <source>Show a &amp;demo</source>
        <translation>Mostrar uma &amp;demonstração</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
</TS>
