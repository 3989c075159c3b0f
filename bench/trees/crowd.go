package trees

import "math/rand/v2"

// crowd is the agents under one version. Every crowd gets the same inputs.
type crowd struct {
	version version
	agents  []agent
	now     int32
	random  *rand.PCG
}

func newCrowd(v version) *crowd {
	c := &crowd{version: v, agents: make([]agent, runners), random: rand.NewPCG(1, 2)}
	for i := range c.agents {
		c.agents[i].phase = uint8(c.random.Uint64())
	}
	return c
}

func (c *crowd) step() {
	if c.now%inputTicks == 0 {
		for i := range c.agents {
			c.agents[i].inputs = uint8(c.random.Uint64())
		}
	}
	c.version.tick(c.agents, c.now)
	c.now++
}

// cycle runs from one change of inputs to the next.
func (c *crowd) cycle() {
	for range inputTicks {
		c.step()
	}
}

// ticksInCycle counts the ticks of single trees.
const ticksInCycle = inputTicks * runners
