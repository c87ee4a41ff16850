package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"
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
	guests, others lane
	working        *semaphore.Weighted // jobs that run
	idle           chan *child
	warm           bool

	mu       sync.Mutex // orders the start of a job against Close
	closed   context.Context
	shut     context.CancelCauseFunc
	children sync.WaitGroup
}

// lane is one kind of job's way to the workers.
type lane struct {
	admitted *semaphore.Weighted // jobs that run or wait
	share    *semaphore.Weighted // those of them that may have a worker
}

func newLane(workers, queue int) lane {
	return lane{semaphore.NewWeighted(int64(workers + queue)), semaphore.NewWeighted(int64(workers))}
}

// New returns a pool, which must be closed. The binary must call Main.
func New(options Options) *Pool {
	workers := cmp.Or(options.Workers, max(4, 2*runtime.GOMAXPROCS(0)))
	queue := cmp.Or(options.Queue, 16*workers)
	p := &Pool{
		guests: newLane(max(workers-1, 1), queue), others: newLane(workers, queue),
		working: semaphore.NewWeighted(int64(workers)), idle: make(chan *child, workers), warm: options.Warm,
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
	leave, err := p.enter(ctx, job)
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
		if result, err := p.runIn(ctx, c, job); err == nil || ctx.Err() != nil {
			return result, err
		}
		c.discard()
	default:
	}
	if c, err = startChild(); err != nil {
		return Result{}, fmt.Errorf("sandbox: starting a child: %w", err)
	}
	return p.runIn(ctx, c, job)
}

func (p *Pool) runIn(ctx context.Context, c *child, job Job) (Result, error) {
	spare := context.AfterFunc(ctx, c.kill)
	defer context.AfterFunc(p.closed, c.kill)()
	result, err := c.run(job)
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
func (p *Pool) enter(ctx context.Context, job Job) (leave func(), err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	l := p.others
	if job.Guest {
		l = p.guests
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
	for _, place := range []*semaphore.Weighted{l.share, p.working} {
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
