# Model-written; the English file explains the keys.
templates:
  agree: ["(sí|si|vale|ok|okay|claro [que sí]|de acuerdo|por supuesto|desde
    luego|exacto|correcto|perfecto) [claro|adelante|hazlo|dale]", "(adelante|hazlo|dale|venga|eso
    es|confirmo|está bien)"]
  call_off: ["no [déjalo|cancela|no lo hagas]", "(mejor no|ahora no|no lo hagas|qué va|ni
    hablar|para nada|cancela|cancelar|cancélalo|déjalo|olvídalo|da igual|nada)"]
  open: ["(abre|abra|abrí|abrir|ábreme|sube|suba) {target} [(durante|por) {length}]"]
  unlock: ["(desbloquea|desbloquee|desbloquear|destraba) {target} [(durante|por) {length}]"]
  turn_on: ["(enciende|encienda|encender|prende|prenda|activa|active|activar|inicia|riega|pon en
    marcha) {target} [(durante|por) {length}]"]
  disarm: ["(desarma|desarme|desarmar) {target}"]
talk: Eres un asistente de voz. Responde en español, en una o dos frases cortas y habladas.
days: lunes, martes, miércoles, jueves, viernes, sábado, domingo
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
  diciembre
phrases: {}
