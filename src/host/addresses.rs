//! The `ssh` lines that reach this computer. They are read off its interfaces, with no traffic.

use std::net::{IpAddr, SocketAddr};

const SSH_PORT: u16 = 22;

/// The likeliest first.
pub fn commands(listening: SocketAddr) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let interfaces = interfaces
        .filter(|interface| interface.is_oper_up() || interface.is_p2p() || interface.is_loopback());
    let addresses =
        reachable(listening.ip(), interfaces.map(|interface| (interface.ip(), interface.name)).collect());
    let port = if listening.port() == SSH_PORT { String::new() } else { format!("-p {} ", listening.port()) };
    addresses.into_iter().map(|address| format!("ssh {port}NAME@{address}")).collect()
}

/// Those of the interfaces' addresses that are listened on. Loopback is named only if there is no other.
fn reachable(listening: IpAddr, mut interfaces: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    if !listening.is_unspecified() {
        return vec![listening];
    }
    // A bridge to containers or virtual machines seldom leads to a friend.
    let is_bridge =
        |name: &str| ["docker", "br-", "virbr", "veth"].iter().any(|start| name.starts_with(start));
    interfaces.retain(|(address, _)| !address.is_loopback() && (address.is_ipv4() || listening.is_ipv6()));
    interfaces.sort_by_key(|(address, name)| (is_bridge(name), address.is_ipv6()));
    let loopback =
        if listening.is_ipv4() { IpAddr::from([127, 0, 0, 1]) } else { std::net::Ipv6Addr::LOCALHOST.into() };
    if interfaces.is_empty() {
        vec![loopback]
    } else {
        interfaces.into_iter().map(|(address, _)| address).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(listening: &str, interfaces: &[(&str, &str)]) -> Vec<String> {
        let interfaces =
            interfaces.iter().map(|(name, address)| (address.parse().unwrap(), name.to_string()));
        reachable(listening.parse().unwrap(), interfaces.collect()).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_addresses_that_a_friend_can_use_come_first() {
        let interfaces =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "2001:db8::7"), ("eth0", "192.0.2.7")];
        assert_eq!(listed("0.0.0.0", &interfaces), ["192.0.2.7", "172.17.0.1"]);
        assert_eq!(listed("::", &interfaces), ["192.0.2.7", "2001:db8::7", "172.17.0.1"]);
        assert_eq!(listed("127.0.0.1", &interfaces), ["127.0.0.1"]);
        assert_eq!(listed("0.0.0.0", &interfaces[..1]), ["127.0.0.1"]);
    }

    #[test]
    fn the_line_names_the_port_unless_it_is_the_usual_one() {
        assert_eq!(commands("127.0.0.1:2222".parse().unwrap()), ["ssh -p 2222 NAME@127.0.0.1"]);
        assert_eq!(commands("[::1]:22".parse().unwrap()), ["ssh NAME@::1"]);
    }
}
