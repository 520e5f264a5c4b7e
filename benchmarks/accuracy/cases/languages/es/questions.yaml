# Model-labelled.
tests:
  - sentences: ["¿Cuántos grados hace en la terraza?"]
    expect_response: ["34"]
  - sentences: ["¿Cuánto está gastando la lavadora?"]
    expect_response: ["450"]
  - sentences: ["¿Me he dejado el flexo encendido?"]
    expect_response: [sí, encendido, encendida]
    reject_response: ["no"]
  - sentences: ["¿Está abierta la puerta del garaje?"]
    expect_response: ["no,", cerrada, cerrado, no está abierta]
  - sentences: ["¿Cómo está la ventana del despacho?"]
    expect_response: [cerrada, cerrado]
  - sentences: ["¿Qué tengo en la lista de la compra?"]
    setup: {todo.compra: {attributes: {todo_items: [garbanzos, lejía]}}}
    expect_mentions: [garbanzos, lejía]
