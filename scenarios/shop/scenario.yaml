# The shop of Zieliński, Napieralski, Daszuta and Szajerman: an everyday event,
# in which one tree drives two people. A pot costs 6 and the customer has 4.
format: 1
name: Shop
map: ../../maps/shop.tmx
clock: "10:00"

card:
  about: A pot costs 6 coins and the customer has 4. One behaviour tree drives both buyer and seller.
  watch:
    - Each ask takes a coin off, or ends the haggle.
    - Whoever gets the price down to 4 carries a pot away, and the next customer comes.
  try:
    - During a haggle, click the small tree beside them to see all of the tree that they share.
    - Click the shopkeeper and drag the anger to the top as a haggle starts. The discounts dry up.
    - Click the customer, press Play as, and click the counter to haggle yourself.

include: [haggle.yaml, stories.yaml, checks.yaml]

vars:
  price: 6                # what is asked now
  list_price: 6           # what each new customer is asked first
  mood_influence: 1       # at 0 every discount has an even chance, as in the paper
  turn: 1                 # whose turn it is to shop
  customer: null          # who haggled last
  asks: 0
  discounts: 0
  sales: 0

# Customers take turns.
x-customer: &customer
  traits: {vocation: customer}
  spawn: Corner
  doing: looking round the shop
  do: {run: Shopping}
x-purse: &purse {coins: 4, budget: 4, haggles: 0, asks: 0, bought: 0, pot: null}

agents:
  Shopkeeper:
    sprite: shopkeeper
    spawn: Till
    traits: {vocation: shopkeeper}
    vars: {coins: 0}
    doing: minding the shop
    do:
      - go_to: Till
      - wait: 3s..6s
      - random:
          - [{say: "Fwee-oo, fwee-oo…"}, {wait: 3s, effect: notes}]                 # whistles
          - [{say: "La la la, a pot for thee…"}, {wait: 3s, effect: notes}]         # sings
      - soothe: 0.15

  Customer: {<<: *customer, sprite: person3, vars: {<<: *purse, turn: 1}}
  Iris:     {<<: *customer, sprite: person6, vars: {<<: *purse, turn: 2}, away: true}
  Jonas:    {<<: *customer, sprite: person9, vars: {<<: *purse, turn: 3}, away: true}
  Kiki:     {<<: *customer, sprite: person12, vars: {<<: *purse, turn: 4}, away: true}

things:
  Shop: {label: shop}
  Street: {label: street}

trees:
  Shopping:
    - fallback:
        - check: self.carries == nil
        - - set: {self.pot: self.carries, world.turn: self.turn % 4 + 1}
          - leave: Corner
          - wait: 10s
          - restore: self.pot         # the shopkeeper has more in the back
    - fallback:
        - check: self.present
        - - {wait: forever, until: world.turn == self.turn}
          - wait: 2s..4s
          - appear: Corner
    - set: {self.coins: self.budget}  # each comes with what they mean to spend
    - random:
        - {run: Browse, with: {place: Shelf1}}
        - {run: Browse, with: {place: Shelf2}}
        - {run: Browse, with: {place: Shelf3}}
    - {trigger: Haggle, with: {buyer: self}}
    - wait: 2s

  Browse:
    params: [place]
    do:
      - go_to: place
      - {wait: 2s..4s, pose: use}
      - say: ["Hmm.", "Ooh, that's nice.", "Just looking."]
      - wait: 2s
