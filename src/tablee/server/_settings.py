"""What `tablee serve` is told."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    host: str
    port: int
    root_path: str  # empty, or such as `/games`
    public_url: str | None  # ends with a slash
    trusted_proxies: str
    tables_per_hour: int
    sockets_per_address: int
    log_format: str
    log_level: str
    quota_mb: int = 0  # none
    push_host: tuple[str, ...] = ()  # origins
    open: bool = False  # a browser
    bot: dict[str, str] = field(default_factory=dict)  # `module:Class`, by name
