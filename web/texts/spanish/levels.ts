/** The catalogue's titles, descriptions and scenarios. Model-translated. */

export const LEVELS = {
  "level.level_1.title": "Primera tubería",
  "level.level_1.description": "Arrastra de un extremo CW al otro.",
  "level.level_1.scenario":
    "Una casa nueva tiene el contador de agua en una esquina del sótano y el calentador en la otra. Únelos con una línea CW (agua fría).",
  "level.level_2.title": "Desagüe del lavadero",
  "level.level_2.description": "Lleva el desagüe alrededor del tabique.",
  "level.level_2.scenario":
    "La lavadora quedó al otro lado de un tabique. Tiende un tubo DWV (desagüe y ventilación) desde ella hasta la bajante.",
  "level.level_3.title": "Conductos del aula",
  "level.level_3.description": "Lleva el aire más allá de la pared del aula.",
  "level.level_3.scenario":
    "Treinta alumnos necesitan aire fresco para el lunes. Lleva un conducto SA (aire de impulsión) del equipo del pasillo al difusor.",
  "level.level_4.title": "Cableado del garaje",
  "level.level_4.description": "Pasa el tubo entre los pilares.",
  "level.level_4.scenario":
    "Van a instalar un cargador de coche en un garaje. Sus cables salen del cuadro dentro de un tubo EMT (tubo eléctrico metálico).",
  "level.level_5.title": "Anillo de rociadores",
  "level.level_5.description": "Rodea por abajo la pared del almacén.",
  "level.level_5.scenario":
    "La inspección de bomberos pide un rociador en el almacén. Prolonga hasta él la red FP (protección contra incendios).",
  "level.level_6.title": "Preinstalación doble",
  "level.level_6.description": "Traza dos sistemas sin que se junten.",
  "level.level_6.scenario":
    "La pared técnica de un aseo sigue abierta. Deja puestos el agua fría y el desagüe antes de que la cierren.",
  "level.level_7.title": "Retornos de servidores",
  "level.level_7.description": "Reparte los pasillos entre los armarios.",
  "level.level_7.scenario":
    "Dos filas de servidores dan calor todo el día. Un conducto RA (aire de retorno) lo extrae, y una línea de agua alimenta el humidificador.",
  "level.level_8.title": "Cuarto de instalaciones",
  "level.level_8.description": "Los trazados más cortos chocan. Busca dos que no lo hagan.",
  "level.level_8.scenario":
    "En un cuartito están la llave del agua y el climatizador. Si dos tramos comparten casilla, uno debe pasar por debajo, y eso cuesta puntos.",
  "level.level_9.title": "Aire en la sala de descanso",
  "level.level_9.description": "Pasa los dos tramos sin que se crucen.",
  "level.level_9.scenario":
    "Dos tabiques alternos dividen la sala de descanso. Tienen que pasar el conducto de retorno y el tubo eléctrico de la cocinita.",
  "level.level_10.title": "Reforma de una oficina",
  "level.level_10.description": "Deja paso al segundo sistema alrededor del despacho.",
  "level.level_10.scenario":
    "La semana que viene entra un inquilino. Al despacho de la esquina le falta aire, y a las mesas de fuera, electricidad.",
  "level.level_11.title": "Bajante de los baños",
  "level.level_11.description": "El desagüe va primero. El agua espera a que termine.",
  "level.level_11.scenario":
    "Los baños están uno sobre otro junto a un patinillo de bloques. El desagüe va cuesta abajo o no va, así que elige sitio primero.",
  "level.level_12.title": "Montante de viviendas",
  "level.level_12.description": "Encaja tres oficios junto al montante sin pasar de su límite.",
  "level.level_12.scenario":
    "Todas las viviendas se sirven de un montante de obra. El material se pidió a medida, así que cada casilla de más sale del margen.",
  "level.level_13.title": "Galería de la cocina",
  "level.level_13.description": "Haz serpentear tres tramos por la galería.",
  "level.level_13.scenario":
    "Detrás de los fogones, un desagüe, un conducto y una tubería de agua compiten por dos pasos estrechos.",
  "level.level_14.title": "Instalaciones de planta baja",
  "level.level_14.description": "Tiende tres tramos largos, uno junto a otro.",
  "level.level_14.scenario":
    "La losa está hormigonada y los pilares, en pie. Ahora llegan los oficios MEP (mecánica, electricidad y fontanería), todos la misma mañana.",
  "level.level_15.title": "Habitación de hotel",
  "level.level_15.description": "Un cruce es inevitable. Que sea el único.",
  "level.level_15.scenario":
    "Esta habitación se construirá doscientas veces, y con ella cualquier derroche de su trazado.",
  "level.level_16.title": "Rociadores de una tienda",
  "level.level_16.description": "Usa los pasillos entre las estanterías.",
  "level.level_16.scenario":
    "Una tienda abre el viernes. El aire, los rociadores y la luz deben sortear cuatro estanterías fijas.",
  "level.level_17.title": "Centro de salud",
  "level.level_17.description": "Anida los tramos para que ninguno se cruce.",
  "level.level_17.scenario":
    "Tres consultas dan a la sala de espera. Necesitan aire de impulsión, aire de retorno y agua para los lavabos.",
  "level.level_18.title": "Entreplanta del almacén",
  "level.level_18.description": "Sortea las viguetas.",
  "level.level_18.scenario":
    "En el almacén han montado una entreplanta de acero. No se puede perforar sus viguetas ni colgar nada de sus dos pilares.",
  "level.level_19.title": "Extracción del restaurante",
  "level.level_19.description": "Pasa junto a la campana desde tres lados.",
  "level.level_19.scenario":
    "La campana ocupa el centro del techo de un restaurante. El desagüe de grasas, el conducto de extracción y los rociadores deben rodearla.",
  "level.level_20.title": "Sala de lectura",
  "level.level_20.description": "Enhebra los tramos entre las estanterías.",
  "level.level_20.scenario":
    "Una biblioteca antigua estrena aire acondicionado y lámparas. Las librerías están protegidas y no se mueven.",
  "level.level_21.title": "Capas del falso techo",
  "level.level_21.description": "Ya no hay bloqueos, pero terminar fuera de orden cuesta puntos.",
  "level.level_21.scenario":
    "Sobre el techo de una oficina, vigas y viguetas dejan pocos pasos. Los conductos son lo más voluminoso, así que deberían ir primero.",
  "level.level_22.title": "Cruce en el pasillo",
  "level.level_22.description": "Elige dónde cambian de lado los tramos.",
  "level.level_22.scenario":
    "Un pasillo divide un ala de laboratorios, y cada servicio empieza en el lado opuesto a la sala que atiende.",
  "level.level_23.title": "Sala de máquinas",
  "level.level_23.description": "Lleva cuatro sistemas alrededor de los equipos.",
  "level.level_23.scenario":
    "Las enfriadoras y las bombas ya están en sus bancadas. Todos los tramos del edificio empiezan o acaban aquí.",
  "level.level_24.title": "Gimnasio escolar",
  "level.level_24.description": "Cruza la pista por los vanos entre las viguetas.",
  "level.level_24.scenario":
    "En un gimnasio escolar el acero del techo queda a la vista, igual que cada conducto y tubería que cuelgues de él.",
  "level.level_25.title": "Pasillo de hospital",
  "level.level_25.description": "Encaja cuatro servicios en un pasillo.",
  "level.level_25.scenario":
    "Una planta de hospital sigue abierta durante la obra. Todos sus servicios comparten el techo del pasillo de las habitaciones.",
  "level.level_26.title": "Sala blanca",
  "level.level_26.description": "Entra y sal por los huecos del cerramiento.",
  "level.level_26.scenario":
    "La sala blanca de una fábrica de chips está sellada, salvo por unos pasamuros. Aire, agua y electricidad deben usarlos o dar la vuelta.",
  "level.level_27.title": "Aparcamiento subterráneo",
  "level.level_27.description": "Elige un vano para cada tramo.",
  "level.level_27.scenario":
    "En un aparcamiento subterráneo falta altura. Desagües, extracción, rociadores y luz pasan entre los pilares y una viga de gran canto.",
  "level.level_28.title": "Planta completa",
  "level.level_28.description": "Cinco oficios, una planta y casi ninguna casilla de sobra.",
  "level.level_28.scenario":
    "Diriges el VDC (diseño y construcción virtual) de una torre: los choques se resuelven en el modelo, antes de cortar un tubo. Empieza por una planta tipo.",
  "level.level_29.title": "Patinillo de montantes",
  "level.level_29.description": "Decide por qué lado del patinillo va cada tramo.",
  "level.level_29.scenario":
    "Un patinillo de bloques de hormigón sube por el centro de la torre, y en esta planta deben sortearlo cinco servicios.",
  "level.level_30.title": "Bloque quirúrgico",
  "level.level_30.description": "Da servicio a los quirófanos con solo tres cruces.",
  "level.level_30.scenario":
    "Dos quirófanos comparten un núcleo estéril. En él convergen el aire, los rociadores, el agua y la electricidad.",
  "level.level_31.title": "Planta industrial",
  "level.level_31.description": "Busca pasos largos entre los depósitos y el acero.",
  "level.level_31.scenario":
    "Una planta de proceso para un fin de semana. En ese tiempo hay que trazar cinco líneas nuevas entre sus tanques y bastidores.",
  "level.level_32.title": "Coordinación BIM final",
  "level.level_32.description": "Los trazados obvios chocan 28 veces. Déjalo en tres.",
  "level.level_32.scenario":
    "La propiedad espera el visto bueno final del BIM (modelado de información de construcción). Cada oficio dibujó su ruta más corta, y tú debes encajarlas todas.",
};
