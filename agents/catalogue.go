package agents

import (
	"sync"
	"sync/atomic"
)

// catalogue is shared by all models, so that their minds can pass things and stories
// to each other. The order of its numbers varies, so nothing may depend on that.
var catalogue = newCatalogue()

// classCatalogue only grows. Each addition publishes a longer table, so reading one takes no lock.
type classCatalogue struct {
	table atomic.Pointer[classTable]
	lock  sync.RWMutex
	byKey map[string]Class
}

// classTable is indexed by Class. The categories have a slice of their own, because every Look reads them.
type classTable struct {
	categories []category
	classes    []class
}

func newCatalogue() *classCatalogue {
	c := &classCatalogue{byKey: map[string]Class{}}
	c.table.Store(&classTable{})
	c.add(class{kind: PlaceType, key: PlaceType + "\x00"}) // the zero Class
	return c
}

func (c *classCatalogue) all() []class { return c.table.Load().classes }

func (c *classCatalogue) categories() []category { return c.table.Load().categories }

func (c *classCatalogue) find(key []byte) (Class, bool) {
	c.lock.RLock()
	defer c.lock.RUnlock()
	number, ok := c.byKey[string(key)]
	return number, ok
}

func (c *classCatalogue) add(added class) Class {
	c.lock.Lock()
	defer c.lock.Unlock()
	if _, known := c.byKey[added.key]; !known {
		old := c.table.Load()
		c.byKey[added.key] = Class(len(old.classes))
		c.table.Store(&classTable{append(old.categories, categoryOf(added.kind)), append(old.classes, added)})
	}
	return c.byKey[added.key]
}
