# What is worth telling. None of this changes what anyone does.

stories:
  FirstSale:
    steps:
      - {cast: Haggle, actor: buyer, role: buyer, when: world.sales == 0}
      - {give: pot, to: buyer, when: world.sales == 0}
    headline: "{buyer} talks the price down, and buys the shop's first pot"

  Persistence:
    steps:
      - {cast: Haggle, actor: buyer, role: buyer, when: buyer.bought == 0}
      - &refusal {group: Haggle, state: failed, when: world.customer == buyer}
      - *refusal
      - *refusal
      - *refusal
      - {give: pot, to: buyer}
    within: 5m
    once: true
    headline: "{buyer} is refused four times, and still gets a pot"
