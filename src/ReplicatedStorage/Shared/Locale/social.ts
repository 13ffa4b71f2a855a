import type { FeedItem } from "shared/Types";
import type { TextTable } from ".";

export const visitText = {
	name: { en: "Visit", id: "Kunjungi" },
	visit: { en: "Visit", id: "Kunjungi" },
	like: { en: "Like", id: "Suka" },
	liked: { en: "Liked", id: "Disukai" },
	home: { en: "Home", id: "Pulang" },
	yourShop: { en: "Your shop", id: "Tokomu" },
	nobody: { en: "No neighbours yet", id: "Belum ada tetangga" },
	nobodyHint: { en: "Other players' shops show up here.", id: "Toko pemain lain muncul di sini." },
	together: { en: "Play together", id: "Main bersama" },
	inviteTitle: { en: "Invite friends", id: "Undang teman" },
	inviteHint: { en: "+{percent}% cash a friend", id: "+{percent}% uang per teman" },
	invite: { en: "Invite", id: "Undang" },
	cannotInvite: { en: "You can't send invites right now.", id: "Kamu belum bisa mengundang." },
	openTitle: { en: "Private town", id: "Kota pribadi" },
	openHint: { en: "Just for you and friends", id: "Untukmu dan temanmu" },
	open: { en: "Open", id: "Buka" },
	codeTitle: { en: "Code: {code}", id: "Kode: {code}" },
	codeHint: { en: "Friends type it in Visit to join you.", id: "Teman mengetiknya di Kunjungi untuk ikut." },
	joinTitle: { en: "Join a town", id: "Masuk ke kota" },
	joinHint: { en: "With a friend's code", id: "Pakai kode dari teman" },
	join: { en: "Join", id: "Masuk" },
	typeCode: { en: "Type your friend's town code", id: "Ketik kode kota temanmu" },
	travelling: { en: "On your way...", id: "Dalam perjalanan..." },
	bonusTitle: { en: "Your bonus: +{percent}%", id: "Bonusmu: +{percent}%" },
	friends: { en: "Friends here: {count}/{most}", id: "Teman di sini: {count}/{most}" },
	group: { en: "Group", id: "Grup" },
	subscription: { en: "Roblox subscription", id: "Langganan Roblox" },
	vip: { en: "VIP", id: "VIP" },
} satisfies TextTable;

export const feedText: TextTable<FeedItem["kind"]> = {
	opened: { en: "{name} opened their shop", id: "{name} membuka tokonya" },
	levelUp: { en: "{name} reached level {count}", id: "{name} naik ke level {count}" },
	prestige: { en: "{name} won star {count}", id: "{name} meraih bintang {count}" },
	expanded: { en: "{name}'s shop grew", id: "Toko {name} makin besar" },
	thiefCaught: { en: "{name} caught a thief", id: "{name} menangkap pencuri" },
	party: { en: "{name} threw a Cash Party", id: "{name} bikin Pesta Uang" },
	liked: { en: "{other} likes {name}'s shop", id: "{other} suka toko {name}" },
};
