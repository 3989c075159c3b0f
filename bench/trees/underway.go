package trees

// underWay is an agent's running branch plus one, or zero. With it the versions
// that have no halting of their own do that by hand.
type underWay uint8

// work is one tick of a branch's long action, after halting any other.
func (u *underWay) work(a *agent, branch uint8, now int32) (done bool) {
	afresh := *u != underWay(branch+1)
	if afresh {
		u.halt(a)
		*u = underWay(branch + 1)
	}
	done = a.work(branch, afresh, now)
	if done {
		*u = 0
	}
	return done
}

func (u *underWay) halt(a *agent) {
	if *u != 0 {
		a.halt(uint8(*u - 1))
		*u = 0
	}
}
