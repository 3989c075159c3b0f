package graph

// index finds vertices by key: an open-addressed table of 1 + Vertex.
type index []uint16

func (x index) home(key int32) int { return int(uint32(key)*0x9e3779b1>>12) & (len(x) - 1) }

// Find gives the vertex with a key.
func (g *Graph) Find(key int32) (Vertex, bool) {
	if len(g.index) == 0 {
		return 0, false
	}
	for i := g.index.home(key); g.index[i] != 0; i = (i + 1) & (len(g.index) - 1) {
		if v := Vertex(g.index[i] - 1); g.nodes[v].key == key {
			return v, true
		}
	}
	return 0, false
}

func (g *Graph) insert(v Vertex) {
	if 2*len(g.nodes) > len(g.index) {
		g.reindex(max(32, 2*len(g.index)))
		return
	}
	g.place(v)
}

func (g *Graph) place(v Vertex) {
	i := g.index.home(g.nodes[v].key)
	for g.index[i] != 0 {
		i = (i + 1) & (len(g.index) - 1)
	}
	g.index[i] = uint16(v) + 1
}

func (g *Graph) reindex(size int) {
	g.index = make(index, size)
	for v := range g.nodes {
		if g.nodes[v].key != 0 {
			g.place(Vertex(v))
		}
	}
}

// unindex closes the gap by placing the rest of the run again.
func (g *Graph) unindex(v Vertex) {
	mask := len(g.index) - 1
	i := g.index.home(g.nodes[v].key)
	for g.index[i] != uint16(v)+1 {
		i = (i + 1) & mask
	}
	g.index[i] = 0
	for i = (i + 1) & mask; g.index[i] != 0; i = (i + 1) & mask {
		moved := Vertex(g.index[i] - 1)
		g.index[i] = 0
		g.place(moved)
	}
}
