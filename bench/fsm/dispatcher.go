package fsm

import "slices"

// Message is a signal to a machine.
type Message int

// Dispatcher carries messages. The zero Dispatcher is ready at tick zero.
type Dispatcher struct {
	// Now is the current tick. Its owner advances it.
	Now int32

	queue []letter // the next to be delivered is last
}

type letter struct {
	due     int32
	to      *Machine
	message Message
	// visit, for a reminder, is the stay in a state that asked for it.
	visit    int
	reminder bool
}

// Send delivers a message at once.
func (d *Dispatcher) Send(to *Machine, message Message) { to.receive(message) }

// SendAfter delivers a message so many ticks from now.
func (d *Dispatcher) SendAfter(ticks int32, to *Machine, message Message) {
	d.post(letter{due: d.Now + ticks, to: to, message: message})
}

// Remind is SendAfter for a message that lapses if the machine changes state first.
func (d *Dispatcher) Remind(ticks int32, to *Machine, message Message) {
	d.post(letter{due: d.Now + ticks, to: to, message: message, visit: to.visit, reminder: true})
}

func (d *Dispatcher) post(l letter) {
	at := len(d.queue)
	for at > 0 && d.queue[at-1].due <= l.due {
		at--
	}
	d.queue = slices.Insert(d.queue, at, l)
}

// Deliver hands a machine its messages that are due, by time and then in order of sending.
func (d *Dispatcher) Deliver(to *Machine) {
	for i := len(d.queue) - 1; i >= 0 && d.queue[i].due <= d.Now; i-- {
		if l := d.queue[i]; l.to == to {
			d.queue = slices.Delete(d.queue, i, i+1)
			if !l.reminder || l.visit == to.visit {
				to.receive(l.message)
			}
			// Handling it may have posted more.
			i = len(d.queue)
		}
	}
}
