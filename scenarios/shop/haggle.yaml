events:
  # With no states, it ends when its group's tree does. A refusal fails the tree,
  # and the price stays where it got to.
  Haggle:
    label: Haggle
    at: Counter
    level: 1
    region: [Shop]
    groups:
      - doing: haggling
        roles:
          buyer: {traits: {vocation: customer}, when: 'self.carries == nil && self.coins >= self.budget && inside(nearest("pot"), Shop)'}
          seller: {traits: {vocation: shopkeeper}}
        do:
          - set:                      # someone new starts from the list price
              world.price: "(world.customer ?? buyer) == buyer ? world.price : world.list_price"
              world.customer: buyer
              buyer.haggles: buyer.haggles + 1
          - parallel:
              - {who: buyer, go_to: Queue}
              - {who: seller, go_to: Till}
          - {who: seller, say: "That pot? Only {world.price} coins."}
          - wait: 3s
          - while: world.price > buyer.budget
            do: {run: AskForDiscount, with: {buyer: buyer, seller: seller}}
          - {run: Buy, with: {buyer: buyer, seller: seller}}

trees:
  AskForDiscount:
    params: [buyer, seller]
    do:
      - {who: buyer, confirm: "You have {buyer.coins} coins. Ask for the pot at {world.price - 1}?"}
      - {who: buyer, say: ["{world.price} is too much.", "Could you do {world.price - 1}?"]}
      - set: {buyer.asks: buyer.asks + 1, world.asks: world.asks + 1}
      - wait: 3s
      - who: seller
        fallback:
          # Anger makes a discount less likely, and so does disliking the buyer.
          - - chance: 0.5 + world.mood_influence * (opinion(buyer).acceptance - self.anger)
              asks: "Let {buyer} have it for {world.price - 1}?"
            - set: {world.price: world.price - 1, world.discounts: world.discounts + 1}
            - say: "Oh, all right. {world.price}."
            - {who: buyer, feel: {happiness: {to: 0.9, by: 0.08}}}
            - wait: 3s
          - - say: ["No. {world.price} it is.", "Not a coin less."]
            - feel: {anger: {to: 0.8, by: 0.05}}
            - {who: buyer, feel: {sadness: {to: 0.8, by: 0.08}}}
            - wait: 3s
            - check: false

  Buy:
    params: [buyer, seller]
    do:
      - {who: buyer, say: "I'll take it!"}
      - who: seller
        do: [{take: nearest("pot")}, {go_to: Till}]
      - who: buyer
        do: [{hold: coins}, {wait: 2s, pose: use}, {hold: nothing}, {give: {coins: world.price}, to: seller}]
      - who: seller
        do:
          - {give: pot, to: buyer}
          - say: "Yours for {world.price}. Come again!"
          - feel: {happiness: {to: 0.8, by: 0.15}}
          - {feel: {acceptance: {to: 0.7, by: 0.05}}, about: buyer}
      - who: buyer
        do:
          - set: {self.bought: self.bought + 1, world.sales: world.sales + 1}
          - go_to: Corner
