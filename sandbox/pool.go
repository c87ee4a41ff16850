package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/planschool/planschool/sandbox/internal/wire"
)

// ErrBusy means that the job was not run to its end for want of room. Try it again soon.
var ErrBusy = errors.New("sandbox: too many jobs at once")

var errClosed = errors.New("sandbox: the pool is closed")

// Options configure a Pool. The zero value suits a command that runs a few jobs.
type Options struct {
	// Workers is how many jobs run at once. The default is two for each
	// processor, and at least four, so that a few endless loops hold nobody up.
	Workers int
	// Queue is how many more may wait for a worker. The default is 16 for each.
	Queue int
	// Warm keeps a child started for each worker, even before its first job.
	Warm bool
}

// Pool runs jobs in confined processes, each job in a fresh interpreter. It is safe for concurrent use.
type Pool struct {
	guests, hungry, others lane
	idle                   chan *child
	warm                   bool

	mu       sync.Mutex // orders the start of a job against Close
	closed   context.Context
	shut     context.CancelCauseFunc
	children sync.WaitGroup
}

// lane is one kind of job's way to the workers.
type lane struct {
	admitted *semaphore.Weighted   // jobs that run or wait
	shares   []*semaphore.Weighted // what they take in turn, the last of which is a worker
}

func newLane(admitted int, shares ...*semaphore.Weighted) lane {
	return lane{places(admitted), shares}
}

func places(n int) *semaphore.Weighted { return semaphore.NewWeighted(int64(n)) }

// New returns a pool, which must be closed. The binary must call Main.
func New(options Options) *Pool {
	workers := cmp.Or(options.Workers, max(4, 2*runtime.GOMAXPROCS(0)))
	queue := cmp.Or(options.Queue, 16*workers)
	working, forGuests := places(workers), max(workers-1, 1)
	guests := places(forGuests)
	p := &Pool{
		guests: newLane(forGuests+queue, guests, working), hungry: newLane(1+queue, places(1), guests, working),
		others: newLane(workers+queue, working), idle: make(chan *child, workers), warm: options.Warm,
	}
	p.closed, p.shut = context.WithCancelCause(context.Background())
	for range workers {
		p.warmUp()
	}
	return p
}

// Run runs a job. An error is ErrBusy, the context's, or a fault of the
// sandbox; whatever the code itself does wrong is in the Result.
func (p *Pool) Run(ctx context.Context, job Job) (Result, error) {
	if len(job.Code) > maxCode {
		return Result{Failure: &Failure{Message: fmt.Sprintf("Your code is too long: the limit is %d KB.", maxCode>>10)}}, nil
	}
	size := 0
	for _, document := range job.Documents {
		size += len(document.JSON)
	}
	if size > maxDocuments {
		return Result{}, fmt.Errorf("sandbox: the documents hold %d bytes, and the limit is %d MB", size, maxDocuments>>20)
	}
	if !job.Guest {
		return p.run(ctx, job, p.others, maxHeap)
	}
	// Few jobs need much memory, so a guest's is given all of it only once it has shown that, and one at a time.
	result, err := p.run(ctx, job, p.guests, firstHeap)
	if err == nil && result.Failure != nil && result.Failure.Message == wire.ErrMemory.Message {
		return p.run(ctx, job, p.hungry, maxHeap)
	}
	return result, err
}

func (p *Pool) run(ctx context.Context, job Job, l lane, heap uint64) (Result, error) {
	leave, err := p.enter(ctx, l)
	if err != nil {
		return Result{}, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, deadline, ErrBusy)
	defer cancel()

	var c *child
	defer func() { p.finish(c, leave) }()
	select {
	case c = <-p.idle:
		// A child may have been killed while it waited. A job has no effects, so it can be run again.
		if result, err := p.runIn(ctx, c, job, heap); err == nil || ctx.Err() != nil {
			return result, err
		}
		c.discard()
	default:
	}
	if c, err = startChild(); err != nil {
		return Result{}, fmt.Errorf("sandbox: starting a child: %w", err)
	}
	return p.runIn(ctx, c, job, heap)
}

func (p *Pool) runIn(ctx context.Context, c *child, job Job, heap uint64) (Result, error) {
	spare := context.AfterFunc(ctx, c.kill)
	defer context.AfterFunc(p.closed, c.kill)()
	result, err := c.run(job, heap)
	c.ready = spare() && c.ready
	if err != nil {
		return Result{}, cmp.Or(context.Cause(ctx), context.Cause(p.closed), err)
	}
	return result, nil
}

// Close stops every job, and returns once every child has ended.
func (p *Pool) Close() {
	p.mu.Lock()
	p.shut(errClosed)
	p.mu.Unlock()
	p.children.Wait()
	for {
		select {
		case c := <-p.idle:
			c.discard()
		default:
			return
		}
	}
}

// enter waits for a worker, which leave frees.
func (p *Pool) enter(ctx context.Context, l lane) (leave func(), err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if !l.admitted.TryAcquire(1) {
		return nil, ErrBusy
	}
	held := []*semaphore.Weighted{l.admitted}
	release := func() {
		for _, place := range held {
			place.Release(1)
		}
	}
	patience, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	for _, place := range l.shares {
		if place.Acquire(patience, 1) != nil {
			release()
			return nil, cmp.Or(ctx.Err(), ErrBusy)
		}
		held = append(held, place)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed.Err() != nil {
		release()
		return nil, errClosed
	}
	p.children.Add(1)
	return func() { release(); p.children.Done() }, nil
}

// finish keeps or replaces a job's child, which is nil if none started, and then frees its worker.
func (p *Pool) finish(c *child, leave func()) {
	if c != nil && c.ready {
		p.keep(c)
		leave()
		return
	}
	go func() { // so as not to delay the result
		defer leave()
		if c != nil {
			c.discard()
		}
		p.warmUp()
	}()
}

// warmUp starts a child for a later job. Should it fail, that job starts its own and reports the error.
func (p *Pool) warmUp() {
	if !p.warm || p.closed.Err() != nil {
		return
	}
	if c, err := startChild(); err == nil {
		p.keep(c)
	}
}

func (p *Pool) keep(c *child) {
	select {
	case p.idle <- c:
	default:
		c.discard()
	}
}
