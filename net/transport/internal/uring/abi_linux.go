package uring

// This file restates what the package needs of linux/io_uring.h.

const (
	setupCQSize       = 1 << 3
	setupSubmitAll    = 1 << 7
	setupSingleIssuer = 1 << 12
	setupDeferTaskrun = 1 << 13

	featureSingleMmap = 1 << 0
	featureNoDrop     = 1 << 1
	featureFastPoll   = 1 << 5
	featureNoIOWait   = 1 << 17

	offsetRings = 0
	offsetSQEs  = 0x10000000

	enterGetEvents = 1 << 0
	enterNoIOWait  = 1 << 7

	registerProbe      = 8
	registerBufferRing = 22
	probeSupported     = 1 << 0

	opcodePoll   = 6
	opcodeAccept = 13
	opcodeCancel = 14
	opcodeSend   = 26
	opcodeRecv   = 27

	sqeBufferSelect = 1 << 5

	recvPollFirst = 1 << 0
	pollMultishot = 1 << 0
	cancelAll     = 1 << 0
	cancelByFD    = 1 << 1

	cqeBuffer      = 1 << 0
	cqeMore        = 1 << 1
	cqeBufferShift = 16
)

// struct io_uring_params
type params struct {
	sqEntries, cqEntries uint32
	flags                uint32
	_                    [2]uint32
	features             uint32
	_                    [4]uint32
	sq                   sqOffsets
	cq                   cqOffsets
}

// struct io_sqring_offsets
type sqOffsets struct {
	head, tail uint32
	_          [4]uint32
	array      uint32
	_          [3]uint32
}

// struct io_cqring_offsets
type cqOffsets struct {
	head, tail uint32
	_          [3]uint32
	cqes       uint32
	_          [4]uint32
}

// struct io_uring_sqe
type sqe struct {
	opcode, flags uint8
	ioprio        uint16
	fd            int32
	_             uint64
	addr          uint64
	len           uint32
	opFlags       uint32
	userData      uint64
	_             [3]uint64 // the first two bytes are the buffer group, which is 0
}

// struct io_uring_cqe
type cqe struct {
	userData uint64
	res      int32
	flags    uint32
}

// struct io_uring_probe
type probe struct {
	_   [16]byte
	ops [opcodeRecv + 1]struct {
		_     uint16
		flags uint16
		_     uint32
	}
}

// struct io_uring_buf_reg
type bufferRegistration struct {
	addr    uint64
	entries uint32
	_       [7]uint32
}

// struct io_uring_buf. The ring's tail lies in the spare field of the first.
type buffer struct {
	addr     uint64
	len      uint32
	id, tail uint16
}
