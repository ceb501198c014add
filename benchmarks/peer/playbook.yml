# The topology that Landfall builds, with Hetzner's official collection. No task waits for another
# host's unless it needs that host's result.
- name: What servers need
  hosts: regions
  gather_facts: false
  strategy: free
  tasks:
    - name: SSH key
      when: inventory_hostname == groups.regions[0]
      hetzner.hcloud.ssh_key:
        name: peer
        public_key: "{{ ssh_public_key }}"
    - name: Firewall
      when: inventory_hostname == groups.regions[-1]
      vars:
        anywhere: [0.0.0.0/0, "::/0"]
      hetzner.hcloud.firewall:
        name: peer
        rules:
          - { direction: in, protocol: tcp, port: "80", source_ips: "{{ anywhere }}" }
          - { direction: in, protocol: tcp, port: "443", source_ips: "{{ anywhere }}" }
          - { direction: in, protocol: tcp, port: "53", source_ips: "{{ anywhere }}" }
          - { direction: in, protocol: tcp, port: "6443", source_ips: "{{ anywhere }}" }
          - { direction: in, protocol: udp, port: "53", source_ips: "{{ anywhere }}" }
          - { direction: in, protocol: udp, port: "51871", source_ips: "{{ anywhere }}" }
          - { direction: in, protocol: icmp, source_ips: "{{ anywhere }}" }
    - name: Network
      hetzner.hcloud.network:
        name: "{{ region }}"
        ip_range: 10.0.0.0/16
    - name: Subnet
      hetzner.hcloud.subnetwork:
        network: "{{ region }}"
        ip_range: 10.0.1.0/24
        network_zone: eu-central
        type: cloud
    - name: Placement group
      hetzner.hcloud.placement_group:
        name: "{{ region }}"
        type: spread

- name: Load balancers and servers
  hosts: regions:servers
  gather_facts: false
  strategy: free
  tasks:
    - name: Each load balancer
      when: role is undefined
      block:
        - name: Create
          hetzner.hcloud.load_balancer:
            name: "{{ region }}"
            load_balancer_type: lb11
            location: "{{ region }}"
        - name: Add services
          loop: [[80, 30080], [443, 30443], [53, 30053], [6443, 6443], [32379, 32379]]
          hetzner.hcloud.load_balancer_service:
            load_balancer: "{{ region }}"
            protocol: tcp
            listen_port: "{{ item[0] }}"
            destination_port: "{{ item[1] }}"
            health_check: { protocol: tcp, port: "{{ item[1] }}", interval: 15, timeout: 10, retries: 3 }
        - name: Attach
          hetzner.hcloud.load_balancer_network:
            load_balancer: "{{ region }}"
            network: "{{ region }}"
            ip: 10.0.1.254
    - name: Each server
      when: role is defined
      block:
        - name: Create stopped
          register: made
          hetzner.hcloud.server:
            name: "{{ inventory_hostname }}"
            state: created
            server_type: "{{ size }}"
            image: ubuntu-24.04
            location: "{{ region }}"
            ssh_keys: [peer]
            firewalls: [peer]
            placement_group: "{{ region if role == 'control-plane' else omit }}"
            labels: { region: "{{ region }}", role: "{{ role }}" }
        - name: Attach
          hetzner.hcloud.server_network:
            server: "{{ inventory_hostname }}"
            network: "{{ region }}"
            ip: "{{ address }}"
        - name: Power on
          hetzner.hcloud.server:
            name: "{{ inventory_hostname }}"
            state: started

- name: What needs the servers
  hosts: regions
  gather_facts: false
  strategy: free
  vars:
    nodes: "{{ groups.servers | map('extract', hostvars) | selectattr('region', 'eq', region) }}"
    control_planes: "{{ nodes | selectattr('role', 'eq', 'control-plane') }}"
  tasks:
    - name: Targets
      hetzner.hcloud.load_balancer_target:
        load_balancer: "{{ region }}"
        type: label_selector
        label_selector: region={{ region }}
        use_private_ip: true
    - name: Mesh firewall
      hetzner.hcloud.firewall:
        name: "{{ region }}-mesh"
        rules:
          - direction: in
            protocol: tcp
            port: 2379-2380
            source_ips: "{{ control_planes | map(attribute='made.hcloud_server.ipv4_address') | product(['/32']) | map('join') }}"
          - direction: in
            protocol: tcp
            port: "10250"
            source_ips: "{{ nodes | map(attribute='made.hcloud_server.ipv4_address') | product(['/32']) | map('join') }}"
    - name: Apply it
      hetzner.hcloud.firewall_resource:
        firewall: "{{ region }}-mesh"
        label_selectors: ["region={{ region }}"]
