"""A graph of typed nodes, which can be rewritten in place."""

from dataclasses import dataclass, field

Ports = frozenset[str]


def owner(id: str) -> str:
    """The node that a step of a chain belongs to."""
    return id.partition("\n")[0]


@dataclass
class Graph:
    types: dict[str, str] = field(default_factory=dict)
    inputs: dict[str, dict[str, Ports]] = field(default_factory=dict)
    """For each node, the nodes that feed it, with the ports that those arrows are labelled with."""

    def add(self, id: str, type: str) -> None:
        self.types[id], self.inputs[id] = type, {}

    def add_chain(self, id: str, types: tuple[str, ...]) -> tuple[str, str]:
        """Adds nodes in a row, the last under `id`, and returns the first and the last."""
        ids = [f"{id}\n{index}" for index in range(len(types) - 1)] + [id]
        for index, type in enumerate(types):
            self.add(ids[index], type)
            if index:
                self.join(ids[index - 1], ids[index])
        return ids[0], id

    def join(self, source: str, target: str, ports: Ports = frozenset()) -> None:
        if source != target:
            self.inputs[target][source] = self.inputs[target].get(source, frozenset()) | ports

    def outputs(self, id: str) -> list[str]:
        return [target for target, sources in self.inputs.items() if id in sources]

    def neighbours(self, id: str) -> list[str]:
        return [*self.inputs[id], *self.outputs(id)]

    def ancestors(self, id: str) -> set[str]:
        found, waiting = set[str](), [id]
        while waiting:
            waiting += (new := self.inputs[waiting.pop()].keys() - found)
            found |= new
        return found

    def of_type(self, *types: str) -> list[str]:
        return [id for id, type in self.types.items() if type in types]

    def types_at(self, *owners: str) -> set[str]:
        return {type for id, type in self.types.items() if owner(id) in owners}

    def insert_after(self, source: str, id: str, type: str) -> None:
        targets = self.outputs(source)
        self.add(id, type)
        for target in targets:
            self.join(id, target, self.inputs[target].pop(source))
        self.join(source, id)

    def bypass(self, id: str, ports: Ports = frozenset()) -> None:
        """Feeds whatever the node fed from the node's own inputs."""
        for target in self.outputs(id):
            onward = self.inputs[target].pop(id)
            for source, earlier in self.inputs[id].items():
                self.join(source, target, onward or ports or earlier)

    def dissolve(self, id: str, ports: Ports = frozenset()) -> None:
        self.bypass(id, ports)
        del self.types[id], self.inputs[id]

    def merge(self, id: str, into: str) -> None:
        for source, ports in self.inputs[id].items():
            self.join(source, into, ports)
        self.inputs[id] = {into: frozenset()}
        self.dissolve(id)
