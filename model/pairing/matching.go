package pairing

import (
	"math"
	"slices"
)

// cheapestMatching pairs up an even number of vertices at the least total cost,
// and returns each vertex's partner. Costs are symmetric and not negative.
//
// This is Edmonds' primal-dual blossom method; the least cost is the maximum
// weight with the signs turned. It regrows its forest after each change of the
// duals instead of mending it, which is far simpler and quick enough because
// pairing costs take few distinct values.
func cheapestMatching(n int, cost func(u, v int) int64) []int {
	m := newMatcher(n, cost)
	for free := m.matchAtNoCost(); free > 0; {
		if m.growForest() {
			free -= 2
		} else {
			m.adjustDuals()
		}
	}
	return m.partner
}

const unmatched = -1

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// level is a node's place in the alternating forest. Its value is the
// direction in which its dual moves.
type level int64

const (
	inner     level = -1
	unreached level = 0
	outer     level = 1
)

// node is a vertex, or a blossom: an odd cycle of nodes shrunk into one.
type node struct {
	base     int // the one vertex that is not matched inside the node
	vertices []int
	cycle    []*node // starts at the base
	links    []edge  // links[i] leads from cycle[i] to the next
	dual     int64
	level    level
	via      edge // from the parent in the forest; from is unmatched at a root
}

type matcher struct {
	cost    [][]int64 // doubled, so that the duals stay whole
	dual    []int64
	partner []int
	top     []*node // the outermost node of each vertex
	queue   []int   // outer vertices whose edges are still to be looked at
}

func newMatcher(n int, cost func(u, v int) int64) *matcher {
	m := &matcher{cost: make([][]int64, n), dual: make([]int64, n), partner: make([]int, n), top: make([]*node, n)}
	for u := range n {
		m.cost[u] = make([]int64, n)
		for v := range u {
			m.cost[u][v] = 2 * cost(v, u)
			m.cost[v][u] = m.cost[u][v]
		}
		m.partner[u] = unmatched
		m.top[u] = &node{base: u, vertices: []int{u}}
	}
	return m
}

// matchAtNoCost does nearly all of the work in a large field. It returns how many are left.
func (m *matcher) matchAtNoCost() (free int) {
	for u := range m.partner {
		for v := u + 1; v < len(m.partner) && m.partner[u] == unmatched; v++ {
			if m.partner[v] == unmatched && m.cost[u][v] == 0 {
				m.partner[u], m.partner[v] = v, u
			}
		}
		if m.partner[u] == unmatched {
			free++
		}
	}
	return free
}

// growForest follows edges without slack from all free vertices, and reports
// whether it found a path that matches two more.
func (m *matcher) growForest() bool {
	m.queue = m.queue[:0]
	for _, n := range m.top {
		n.level = unreached
	}
	for v, partner := range m.partner {
		if partner == unmatched {
			m.reachOuter(edge{unmatched, v})
		}
	}
	for len(m.queue) > 0 {
		u := m.queue[0]
		m.queue = m.queue[1:]
		own, duals := m.dual[u], m.dual
		for v, cost := range m.cost[u] {
			if cost-own == duals[v] && m.top[u] != m.top[v] && m.follow(edge{u, v}) {
				return true
			}
		}
	}
	return false
}

func (m *matcher) reachOuter(via edge) {
	n := m.top[via.to]
	n.level, n.via = outer, via
	m.queue = append(m.queue, n.vertices...)
}

func (m *matcher) follow(e edge) (augmented bool) {
	switch n := m.top[e.to]; n.level {
	case unreached:
		n.level, n.via = inner, e
		m.reachOuter(edge{n.base, m.partner[n.base]})
	case outer:
		left, right := m.pathFromRoot(e.from), m.pathFromRoot(e.to)
		if left[0] != right[0] {
			m.augment(e)
			m.augment(e.reversed())
			return true
		}
		m.shrink(left, right, e)
	case inner:
	}
	return false
}

func (m *matcher) pathFromRoot(v int) []*node {
	var path []*node
	for ; v != unmatched; v = m.top[v].via.from {
		path = append(path, m.top[v])
	}
	slices.Reverse(path)
	return path
}

// shrink makes a blossom of the cycle that e closes between two paths of one tree.
func (m *matcher) shrink(left, right []*node, e edge) {
	fork := 0
	for fork+1 < min(len(left), len(right)) && left[fork+1] == right[fork+1] {
		fork++
	}
	stem := left[fork]
	blossom := &node{base: stem.base, level: outer, via: stem.via, cycle: []*node{stem}}
	for _, n := range left[fork+1:] {
		blossom.cycle, blossom.links = append(blossom.cycle, n), append(blossom.links, n.via)
	}
	blossom.links = append(blossom.links, e)
	for _, n := range slices.Backward(right[fork+1:]) {
		blossom.cycle, blossom.links = append(blossom.cycle, n), append(blossom.links, n.via.reversed())
	}
	for _, n := range blossom.cycle {
		blossom.vertices = append(blossom.vertices, n.vertices...)
		if n.level == inner {
			m.queue = append(m.queue, n.vertices...)
		}
	}
	m.makeTop(blossom)
}

func (m *matcher) makeTop(n *node) {
	for _, v := range n.vertices {
		m.top[v] = n
	}
}

// augment matches e.from to e.to and flips the path from there to its root.
func (m *matcher) augment(e edge) {
	for {
		n := m.top[e.from]
		m.moveBase(n, e.from)
		m.partner[e.from] = e.to
		if n.via.from == unmatched {
			return
		}
		parent := m.top[n.via.from]
		e = parent.via
		m.moveBase(parent, e.to)
		m.partner[e.to] = e.from
	}
}

// moveBase rematches the inside of n so that v is the vertex left over.
func (m *matcher) moveBase(n *node, v int) {
	if n.base == v {
		return
	}
	at := slices.IndexFunc(n.cycle, func(child *node) bool { return slices.Contains(child.vertices, v) })
	n.base = v
	n.cycle = slices.Concat(n.cycle[at:], n.cycle[:at])
	n.links = slices.Concat(n.links[at:], n.links[:at])
	m.moveBase(n.cycle[0], v)
	for i := 1; i < len(n.cycle); i += 2 {
		link := n.links[i]
		m.moveBase(n.cycle[i], link.from)
		m.moveBase(n.cycle[i+1], link.to)
		m.partner[link.from], m.partner[link.to] = link.to, link.from
	}
}

// adjustDuals moves the duals until a new edge loses its slack or an inner blossom can open.
func (m *matcher) adjustDuals() {
	step := m.largestStep()
	var spent []*node
	for v, n := range m.top {
		m.dual[v] += int64(n.level) * step
		if n.cycle != nil && n.base == v {
			n.dual += 2 * int64(n.level) * step
			if n.level == inner && n.dual == 0 {
				spent = append(spent, n)
			}
		}
	}
	for _, blossom := range spent {
		for _, child := range blossom.cycle {
			m.makeTop(child)
		}
	}
}

func (m *matcher) largestStep() int64 {
	step := int64(math.MaxInt64)
	var outers, others []int
	for v, n := range m.top {
		switch {
		case n.level == outer:
			outers = append(outers, v)
		case n.level == unreached:
			others = append(others, v)
		case n.cycle != nil:
			step = min(step, n.dual/2)
		}
	}
	for i, u := range outers {
		costs, own, duals := m.cost[u], m.dual[u], m.dual
		for _, v := range others {
			step = min(step, costs[v]-own-duals[v])
		}
		for _, v := range outers[:i] {
			if half := (costs[v] - own - duals[v]) / 2; half < step && m.top[u] != m.top[v] {
				step = half
			}
		}
	}
	return step
}
