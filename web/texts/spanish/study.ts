/** A study's pages. Model-translated. */

export const STUDY = {
  "study.agree": "Acepto participar",
  "study.decline": "No, gracias",
  "study.declined": "No participas y no se ha guardado nada. Puedes cerrar esta página.",
  "study.continue": "Continuar",
  "study.optional": "Opcional",
  "study.number": "Escribe un número como 1250 o 7,5, sin separador de miles.",
  "study.wholeNumber": "Escribe un número entero, sin separador de miles.",
  "study.least": "El mínimo es {least}.",
  "study.most": "El máximo es {most}.",
  "study.who": "Alguien ya ha empezado el estudio en este dispositivo.",
  "study.goOnAs": "Seguir como {id}",
  "study.practice": "Práctica {number} de {total}",
  "study.task": "Tarea {number} de {total}",
  "study.timeLeft": "Quedan {time}",
  "study.timeUp": "Se acabó el tiempo de esta tarea.",
  "study.stuck": "¿Te atascas?",
  "study.again": "Repetir ({count}\u00a0más)",
  "study.again.ask": "Este intento termina y empiezas la tarea desde el principio.",
  "study.skip": "Saltar",
  "study.skip.ask": "No podrás volver a esta tarea.",
  "study.sending": "Enviando tus resultados. No cierres esta página.",
  "study.offline": "No hay conexión con el servidor. Reintentando…",
  "study.thanks": "¡Gracias!",
  "study.saved": "Todos tus resultados están guardados.",
  "study.code": "Tu código de finalización",
  "study.leave": "Terminar",
  "study.nextPerson": "Empezar de nuevo para la siguiente persona",
  "study.yourId": "Tu identificador: {id}",
  "study.otherTab": "El estudio está abierto en otra pestaña.",
  "study.here": "Continuar aquí",
  "study.retry": "Reintentar",
  "study.download": "Descargar los resultados",
  "study.resultRefused":
    "El servidor rechazó uno de tus resultados. Avisa al equipo de investigación.",
  "study.refused.id-taken":
    "Este identificador ya participa. Sigue en el navegador donde empezaste o pide un enlace al equipo de investigación.",
  "study.refused.needs-id":
    "A este enlace le falta tu identificador. Usa el enlace completo que recibiste.",
  "study.refused.needs-link":
    "Este estudio requiere un enlace personal del equipo de investigación.",
  "study.refused.bad-link": "Este enlace está dañado. Cópialo entero o pide otro.",
  "study.refused.study-full": "No quedan plazas en este estudio.",
  "study.refused.bad-token":
    "El estudio ya no tiene tus datos. Si no lo esperabas, avisa al equipo de investigación.",
  "study.refused": "El estudio no puede continuar. Avisa al equipo de investigación: {reason}",
};
