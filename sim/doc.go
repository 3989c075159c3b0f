// Package sim runs a whole Limbic scenario with no window.
//
//   - Start one with [Open] or [Load].
//   - Advance it with [Simulation.Step] or [Simulation.Run].
//   - Draw it with [Simulation.Figures], read it with [Simulation.Report], and follow it with [Options.Journal].
//   - Change it between steps with [Simulation.SetMood], [Simulation.SetOpinion],
//     [Simulation.ForceRule], [Simulation.Trigger] and [Simulation.Reload].
//   - Put it away with [Simulation.Save], and go on with [Resume].
//   - Give its files steps and functions of your own with [Leaf] and [Function].
//
// The same files, seed and calls give the same run on every CPU and with any
// number of workers. A Simulation is for one goroutine at a time.
package sim
