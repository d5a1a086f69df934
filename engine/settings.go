package engine

import (
	"cmp"
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial/archive"
)

// Settings are the engine's own sections of shard.toml. In code a zero field gets
// its default, and a negative one turns off what zero turns off in the file.
type Settings struct {
	Shard    ShardSettings
	Net      NetSettings
	Firewall FirewallSettings
	Limits   LimitSettings
	Login    LoginSettings
	Movement MovementSettings
	Commands CommandSettings
	Save     SaveSettings
	Backup   BackupSettings
}

// ShardSettings are the section [shard].
type ShardSettings struct {
	// Default "uokit".
	Name string `help:"The name in the client's list of shards."`
	// Default uo.MondainsLegacy, the last that lets in every client from 5.0.0a.
	Expansion uo.Expansion `help:"The era, which decides the maps, races, character slots and oldest client: None, T2A, UOR, UOTD, LBR, AOS, SE, ML, SA, HS, TOL or EJ."`
	// Default all of the expansion's.
	Maps []uo.Facet `help:"The maps, of Felucca, Trammel, Ilshenar, Malas, Tokuno and TerMur. Empty means all that the expansion and the client's files have."`
	// Default none.
	ClientFiles []string `help:"The folders of a UO installation; of two files with one name the earlier wins. Empty means flat land with nothing on it."`
	// Default the host's.
	TimeZone string `help:"The zone of the shard's calendar, such as America/New_York. Empty means the host's."`
	// Default one hour.
	Decay time.Duration `help:"How long a movable item lies on the ground before it is deleted. Zero means for ever." min:"0s"`
	// Default 500 ms.
	Stall time.Duration `help:"A pass of the loop that takes longer is logged, with the plugin that holds it. Zero means never." min:"0s"`
}

// NetSettings are the section [net].
type NetSettings struct {
	// Default 127.0.0.1:2593.
	Listen []string `help:"The addresses to listen on. Use 0.0.0.0:2593 to let other machines in."`
	// Default the address that the client reached.
	PublicAddress string `help:"Where clients are sent after they pick the shard, as host or host:port. Set it behind NAT or in a container. Empty means the address that the client reached."`
	// Default transport.Both.
	Encryption transport.Encryption `help:"Which clients are let in: plain, encrypted or both."`
	// Default 10 seconds.
	HandshakeTimeout time.Duration `help:"How long a new connection has to send its account and password, however it spaces the bytes." min:"1s"`
	// Default 5 minutes.
	IdleTimeout time.Duration `help:"How long a connection may be silent after that, or stay on the list of shards. A client that is creating a character sends one ping a minute." min:"1s"`

	// Default transport.Auto.
	Backend transport.Backend `help:"How sockets are served: io_uring, portable, or auto for io_uring where the kernel allows it."`
	// Default none.
	Proxies []netip.Prefix `help:"The proxies, such as 10.0.0.5/32, whose connections must begin with a PROXY header, of version 1 or 2. No one else may send one."`
	// Default 16 ms.
	Batch time.Duration `help:"How long what a player merely watches may wait to share a write. A player's own answers never wait. Zero turns batching off." min:"0s" max:"1s"`
	// Default 50 ms.
	BatchSaturated time.Duration `help:"The same while the loop or the thread of io_uring is saturated, if it is longer." min:"0s" max:"1s"`
	// Default as many as the process may open files, less 256.
	MaxConnections int `help:"How many connections may be open in all. Zero means as many as the limit on open files leaves room for." min:"0"`
	// Default 32.
	MaxPacketKiB int `setting:"max_packet_kib" help:"The longest packet that a client may send." min:"1" max:"64"`
	// Default 1,024.
	MaxOutputKiB int `setting:"max_output_kib" help:"How much output may wait for a client that does not read it, before the client is dropped." min:"64" max:"1048576"`
	// Default false.
	DebugCiphers bool `help:"Log how each connection's cipher was detected, or why none was."`
}

// LoginSettings are the section [login].
type LoginSettings struct {
	// Default false.
	Closed bool `help:"Refuse unknown account names. Otherwise a first login makes the account."`
	// Default the expansion's, as for the next.
	Characters   int        `help:"The characters that an account may have: 1, 5, 6 or 7. Zero means as many as in the expansion."`
	OldestClient uo.Version `help:"An older client is told so and disconnected. 0.0.0 means the oldest that the expansion allows."`
	// Default 5 minutes.
	LogoutDelay time.Duration `help:"How long a character stays in the world after its player has gone, unless it is in the inn where characters start." min:"0s"`
	// Default 19,456, which with two passes is OWASP's recommendation.
	HashMemoryKiB int `setting:"hash_memory_kib" help:"The memory that one Argon2id hash of a password takes. Passwords are hashed anew at their next login when a cost changes." min:"8" max:"1048576"`
	// Default 2.
	HashPasses int `help:"The passes of Argon2id over that memory." min:"1" max:"100"`
}

// SaveSettings are the section [save].
type SaveSettings struct {
	// Default one second.
	Interval time.Duration `help:"How often changes are committed to disk, and so about how much a crash loses." min:"10ms"`
	// Default 1,000.
	Audit int `help:"How many unchanged entities, at most, are searched each second for a change that was not recorded. A clean stop searches them all. Zero turns it off." min:"0" max:"5000"`
	// Default none.
	Rescue string `help:"The folder to try first for an archive of a world that cannot be saved when the shard stops. After it come the folder of backups, /var/tmp, the temporary folder and /dev/shm."`
}

// BackupSettings are the section [backup].
type BackupSettings struct {
	// Default 5 minutes.
	Every time.Duration `help:"How often a restore point is made, counted from midnight. Zero turns backups off." min:"0s" max:"24h"`
	// Default none.
	Warning time.Duration `help:"How long before each restore point the players are told of it. Zero means never: they would not notice it." min:"0s"`
	// Default archive.TarZstd.
	Format archive.Format `help:"The format of the hourly, daily and monthly archives: tar.zst, tar.gz, zip or tar."`
	// Default 6 hours.
	KeepPoints time.Duration `help:"How long restore points are kept. After that only the archive of their hour is." min:"1m"`
	// Default 48, and 30 for the next. The last two keep all by default.
	KeepHourly  int `help:"How many hourly archives are kept. Zero means all." min:"0"`
	KeepDaily   int `help:"How many daily archives are kept. Zero means all." min:"0"`
	KeepMonthly int `help:"How many monthly archives are kept. Zero means all." min:"0"`
	KeepManual  int `help:"How many archives that were made on demand are kept. Zero means all." min:"0"`
}

func (s *Settings) fillDefaults(hasListeners bool) {
	if len(s.Net.Listen) == 0 && !hasListeners {
		s.Net.Listen = []string{"127.0.0.1:2593"}
	}
	s.Shard.Name = cmp.Or(s.Shard.Name, "uokit")
	s.Shard.Expansion = cmp.Or(s.Shard.Expansion, uo.MondainsLegacy)
	s.Shard.Decay = orOff(s.Shard.Decay, time.Hour)
	s.Shard.Stall = orOff(s.Shard.Stall, 500*time.Millisecond)
	s.Net.HandshakeTimeout = cmp.Or(s.Net.HandshakeTimeout, 10*time.Second)
	s.Net.IdleTimeout = cmp.Or(s.Net.IdleTimeout, 5*time.Minute)
	s.Net.fillTransportDefaults()
	s.Login.LogoutDelay = orOff(s.Login.LogoutDelay, 5*time.Minute)
	s.Login.HashMemoryKiB = cmp.Or(s.Login.HashMemoryKiB, 19456)
	s.Login.HashPasses = cmp.Or(s.Login.HashPasses, 2)
	s.Firewall.fillDefaults()
	s.Limits.fillDefaults()
	s.Movement.fillDefaults()
	s.Commands.Prefix = cmp.Or(s.Commands.Prefix, "[")
	s.Save.Interval = cmp.Or(s.Save.Interval, time.Second)
	s.Save.Audit = orOff(s.Save.Audit, 1000)
	s.Backup.Every = orOff(s.Backup.Every, 5*time.Minute)
	s.Backup.KeepPoints = cmp.Or(s.Backup.KeepPoints, 6*time.Hour)
	s.Backup.KeepHourly = orOff(s.Backup.KeepHourly, 48)
	s.Backup.KeepDaily = orOff(s.Backup.KeepDaily, 30)
}

// orOff returns the default for zero, and zero for less.
func orOff[T int | time.Duration](value, byDefault T) T { return max(cmp.Or(value, byDefault), 0) }
