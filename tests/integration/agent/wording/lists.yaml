- changes: {todo.shopping: 3}
  reply: bread
  say: |
    add bread to the shopping list
    put bread on my grocery list
    please add bread to my groceries
    can you add some bread to the shopping list?
    we need bread, add it to the shopping list
    we're out of bread, put it on the shopping list
    add to the shopping list: bread
    add to my shopping list bread
    shopping list: add bread
    on the shopping list, add bread
    don't forget to put bread on the shopping list
    I need bread on the shopping list
    add bread to the list
    I need to buy bread
    add "bread" to shopping
    add a loaf of bread to the shopping list please
    update the shopping list with bread
- {model: [add, bread, shopping list], changes: {todo.shopping: 5}, say: "add bread, eggs and butter to the shopping list\nadd bread and eggs and butter to my shopping list"}
- {model: [add, mac and cheese, shopping list], changes: {todo.shopping: 3}, say: "add mac and cheese to the shopping list"}
- {model: [add, light bulbs, Costco], changes: {todo.costco: 2}, reply: light bulbs, say: "add light bulbs to the Costco list\nput light bulbs on my costco shopping list\nadd 4 light bulbs to costco"}
- changes: {todo.todo: 2}
  say: |
    add mow the lawn to my to-do list
    add take out the trash to my todo list
    put go to the bank on my to do list
    add a task to renew my passport
    create a task to fix the garage door
    add turn off the pool pump to my tasks
    new todo: book flights
    add set a timer for the roast to my to-do list
- changes: {todo.shopping: 1}
  say: |
    check off apples
    mark apples as done on the shopping list
    cross apples off the shopping list
    remove the apples from my shopping list
    take apple off the grocery list
    I bought the apples, check them off
    delete apples from the list
    mark the apples as bought
- {model: [complete, call the plumber, to-do], changes: {todo.todo: 0}, say: "mark call the plumber as complete\ncomplete the call the plumber task\ntick off the plumber on my to-do list"}
- {model: [remove, caviar, shopping list], reply: caviar, say: "remove caviar from the shopping list"}
- {model: [add, bread, shopping list], changes: {todo.shopping: 3}, say: "bread for the shopping list"}
- {model: [add, pick up Sam at 5 pm tomorrow, to-do], changes: {todo.todo: 2}, say: add pick up Sam at 5 pm tomorrow to my to-do list}
