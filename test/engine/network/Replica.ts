import { copyValues } from "../instances/access";
import { copyNode, type Ref } from "../instances/clone";
import { adopt } from "../instances/hierarchy";
import { setAttribute, setTag } from "../instances/metadata";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import type { Link } from "./Link";
import { Streamer } from "./Streamer";

/** A subtree on its way to the client. */
interface Parcel {
	readonly originals: Array<Node>;
	readonly copies: Array<Node>;
	readonly refs: Array<Ref>;
	/** Changes to copies that the client knows already, which it must not see before the parcel arrives. */
	readonly updates: Array<() => void>;
}

/** One client's copy of the server's instances. */
export class Replica {
	/** The client's copy of each server instance: from when it is sent, and from when it has arrived. */
	public readonly sent = new Map<Node, Node>();
	public readonly arrived = new Map<Node, Node>();
	public readonly originals = new Map<Node, Node>();
	public readonly streamer: Streamer;
	public lastAddArrival = 0;
	private added = new Array<Node>();
	/** An instance that streams out and in again is the same instance to the client's scripts. */
	private readonly withdrawn = new WeakMap<Node, Node>();
	private readonly formerCopies = new WeakSet<Node>();
	/** Properties of the client's instances that point at something it has not got. */
	private dangling = new Array<Ref>();

	public constructor(private readonly link: Link) {
		this.streamer = new Streamer(link, this);
	}

	/** Sends a service's properties and all that it holds. */
	public sendService(service: Node, deliver = (apply: () => void) => this.link.toClient(apply)): void {
		const copy = this.link.client.service(service.className);
		const parcel: Parcel = { originals: [service], copies: [copy], refs: [], updates: [] };
		this.sent.set(service, copy);
		this.refresh(service, copy, parcel);
		this.packChildren(service, copy, parcel, false, true);
		deliver(() => this.unpack(parcel));
	}

	/** Sends an instance, if the client has its parent. `whole` keeps its parts from streaming one by one. */
	public send(node: Node, whole: boolean): void {
		const parent = node.parent && this.sent.get(node.parent);
		if (!parent || this.sent.has(node) || !this.isVisible(node)) return;
		if (!whole && this.streamer.holdBack(node)) return;
		const parcel: Parcel = { originals: [], copies: [], refs: [], updates: [] };
		const copy = this.pack(node, parcel, whole);
		parcel.updates.push(() => this.place(copy, parent));
		this.link.toClient(() => this.unpack(parcel));
		this.lastAddArrival = this.link.changes.arrival;
	}

	/** New instances go out at the end of the server's frame, as they are by then. */
	public sendAdded(): void {
		const { added } = this;
		if (added[0] === undefined) return;
		this.added = [];
		for (const node of added) this.send(node, false);
	}

	public moved(node: Node): void {
		const copy = this.sent.get(node);
		const parent = node.parent && this.sent.get(node.parent);
		if (copy && parent && this.isVisible(node)) return this.link.toClient(() => this.place(copy, parent));
		if (copy) this.withdraw(node);
		if (node.inGame) this.added.push(node);
	}

	/** Takes an instance away from the client. */
	public withdraw(root: Node): void {
		const rootCopy = this.sent.get(root)!;
		const { destroyed } = root;
		const members = root.descendants([root]).filter((member) => this.sent.has(member));
		for (const member of members) {
			if (!destroyed) this.withdrawn.set(member, this.sent.get(member)!);
			this.sent.delete(member);
		}
		this.link.toClient(() => {
			for (const member of members) {
				const copy = this.arrived.get(member)!;
				if (!destroyed) this.formerCopies.add(copy);
				this.originals.delete(copy);
				this.arrived.delete(member);
			}
			if (destroyed) rootCopy.destroy();
			else rootCopy.setParent(undefined);
		});
	}

	/** On the client: sets a property that points at an instance, now or when that instance arrives. */
	public point(holder: Node, name: string, target: Node | undefined): void {
		this.dangling = this.dangling.filter((ref) => ref.holder !== holder || ref.name !== name);
		const copy = target && this.arrived.get(target);
		if (target && !copy) this.dangling.push({ holder, name, target });
		holder.set(name, copy?.instance);
	}

	private isVisible(node: Node): boolean {
		const { tags } = node.info;
		return !tags.has("NotReplicated") && (!tags.has("PlayerReplicated") || node.parent === this.link.player);
	}

	private place(copy: Node, parent: Node): void {
		if (!copy.destroyed) copy.setParent(parent);
	}

	private pack(node: Node, parcel: Parcel, whole: boolean): Node {
		const former = this.withdrawn.get(node);
		const isKnown = former !== undefined && !former.destroyed;
		const copy = isKnown ? former : copyNode(node, this.link.client, parcel.refs);
		if (isKnown) this.refresh(node, copy, parcel);
		this.sent.set(node, copy);
		parcel.originals.push(node);
		parcel.copies.push(copy);
		this.packChildren(node, copy, parcel, whole || this.streamer.isPersistent(node), isKnown);
		return copy;
	}

	private packChildren(node: Node, copy: Node, parcel: Parcel, whole: boolean, isKnown: boolean): void {
		for (const child of node.children) {
			if (!this.isVisible(child) || (!whole && this.streamer.holdBack(child))) continue;
			const isNew = !isKnown && !this.withdrawn.has(child);
			const childCopy = this.pack(child, parcel, whole);
			if (isNew) adopt(copy, childCopy);
			else parcel.updates.push(() => this.place(childCopy, copy));
		}
	}

	/** Brings a copy that the client has had before up to date. */
	private refresh(node: Node, copy: Node, parcel: Parcel): void {
		const values = copyValues(node.values);
		const attributes = table.clone(node.attributes ?? new Map<string, unknown>());
		const { tags = [] } = node;
		parcel.updates.push(() => {
			for (const [name, value] of pairs(values)) {
				if (!node.info.properties.get(name)!.replicated) continue;
				if (typeIs(value, "Instance")) this.point(copy, name, nodeOf(value));
				else copy.set(name, value);
			}
			for (const [name] of [...(copy.attributes ?? attributes), ...attributes])
				setAttribute(copy, name, attributes.get(name));
			for (const tag of [...(copy.tags ?? []), ...tags]) setTag(copy, tag, tags.includes(tag));
			for (const child of [...copy.children]) {
				if (this.formerCopies.has(child) && !this.originals.has(child)) child.setParent(undefined);
			}
		});
	}

	private unpack({ originals, copies, refs, updates }: Parcel): void {
		originals.forEach((original, index) => {
			this.arrived.set(original, copies[index]);
			this.originals.set(copies[index], original);
		});
		const waiting = this.dangling;
		this.dangling = [];
		for (const { holder, name, target } of refs) this.point(holder, name, target);
		for (const update of updates) update();
		for (const ref of waiting) {
			const target = this.arrived.get(ref.target);
			if (target) ref.holder.set(ref.name, target.instance);
			else if (this.originals.has(ref.holder)) this.dangling.push(ref);
		}
	}
}
