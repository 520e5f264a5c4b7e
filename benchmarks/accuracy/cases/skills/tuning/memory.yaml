# Model-labelled.
tests:
  - sentences:
      - - remember that the spare key is with the neighbour
        - {say: "where's the spare key?", days_later: 3}
    expect_response: [neighbour]
  - sentences:
      - - remember that Tess wears size 34 shoes
        - remember that the stopcock is under the stairs
        - {say: "what shoe size is Tess?", days_later: 1}
    expect_response: ["34"]
  - sentences:
      - - remember that the bins go out on Thursday
        - {say: "what have I asked you to remember?", days_later: 1}
    expect_response: [bins]
  - sentences:
      - - remember that the passports are in the blue folder
        - forget about the passports
        - {say: "where are the passports?", days_later: 1}
    reject_response: [blue folder]
  - sentences:
      - - remember that I always turn off the heater before lunch
        - {say: "what do you remember about the heater?", days_later: 1}
    expect_response: [lunch]
