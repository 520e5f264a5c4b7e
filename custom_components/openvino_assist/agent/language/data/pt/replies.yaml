# Model-written; the English file explains the keys.
templates:
  agree: ["(sim|claro [que sim]|ok|okay|certo|(está|tá) (bem|bom)|com certeza|exato|isso
    [mesmo]|beleza|perfeito) [claro|força|faz isso] [obrigado|obrigada]", "(força|avança|(faz|faça)
    isso|confirmo|pode ser|pode fazer)"]
  call_off: ["(não|nao) [obrigado|obrigada|precisa|é preciso|faças isso|faça isso]",
    "((agora|melhor) não|cancela|cancelar|esquece|deixa (estar|lá|pra lá))"]
  open: ["(abre|abra|abrir|abre-me) {target} [(durante|por) {length}]"]
  unlock: ["(destranca|destranque|destrancar|destrava|destrave|desbloqueia|desbloqueie) {target}
    [(durante|por) {length}]"]
  turn_on: ["(liga|ligue|ligar|ativa|ative|ativar|aciona|acione|inicia|inicie|regue) {target}
    [(durante|por) {length}]"]
  disarm: ["(desarma|desarme|desarmar) {target}"]
talk: És um assistente de voz. Responde em português, na variante do utilizador, em uma ou duas
  frases curtas.
days: segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo
on_days: na segunda-feira, na terça-feira, na quarta-feira, na quinta-feira, na sexta-feira, no
  sábado, no domingo
months: janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
  dezembro
phrases: {}
