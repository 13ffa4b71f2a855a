import type { CustomerId } from "shared/Config/Customers";
import type { OrderSpec } from "shared/Types";
import type { Text, TextTable } from ".";

const orderLines: Readonly<Record<CustomerId, readonly Text[]>> = {
	normal: [
		{ en: "Hi! Can you make my case cute?", id: "Hai! Bisa buat casingku imut?" },
		{ en: "My old case cracked. Help!", id: "Casing lamaku retak. Tolong!" },
		{ en: "I saved up all week for this!", id: "Aku menabung seminggu untuk ini!" },
		{ en: "It's a present for my best friend.", id: "Ini kado untuk sahabatku." },
		{ en: "I heard you're the best in town!", id: "Katanya kamu terbaik di kota!" },
		{ en: "The dog ate my last one.", id: "Yang lama digigit anjing." },
	],
	fancy: [
		{ en: "It must match my bag, darling.", id: "Harus serasi dengan tasku, ya." },
		{ en: "Make it fit for a red carpet.", id: "Buat yang pantas di karpet merah." },
		{ en: "Only the finest will do.", id: "Aku hanya mau yang terbaik." },
	],
	thief: [
		{ en: "I will definitely pay. Hee hee.", id: "Aku pasti bayar kok. Hihi." },
		{ en: "The mask? It's just fashion.", id: "Topeng ini? Cuma gaya kok." },
	],
	oldClub: [
		{ en: "Two the same, please, dear.", id: "Dua yang kembar ya, Nak." },
		{ en: "We have matched for fifty years!", id: "Kami serasi sejak 50 tahun lalu!" },
	],
	richKid: [
		{ en: "Impress me. I have pocket money.", id: "Buat aku kagum. Uang sakuku banyak." },
		{ en: "I want it all. And shiny!", id: "Aku mau semuanya. Yang berkilau!" },
	],
};

/** For one, two and three stars. Nobody is ever cross. */
const reactions: Readonly<Record<CustomerId, readonly [Text, Text, Text]>> = {
	normal: [
		{ en: "Ooh, a surprise. Thanks!", id: "Wah, kejutan. Makasih!" },
		{ en: "So pretty! Thank you!", id: "Cantik sekali! Terima kasih!" },
		{ en: "It's perfect! I love it!", id: "Sempurna! Aku suka banget!" },
	],
	fancy: [
		{ en: "How very... daring.", id: "Wah, sungguh... berani." },
		{ en: "Quite chic, darling.", id: "Anggun sekali." },
		{ en: "A masterpiece!", id: "Sebuah mahakarya!" },
	],
	thief: [
		{ en: "Fine, fine. I'll pay.", id: "Iya, iya. Aku bayar." },
		{ en: "I was only testing you!", id: "Aku cuma mengetesmu!" },
		{ en: "It was too pretty to resist!", id: "Habis cantik sekali sih!" },
	],
	oldClub: [
		{ en: "How kind of you, dear.", id: "Baik sekali kamu, Nak." },
		{ en: "Lovely work, dear!", id: "Bagus sekali, Nak!" },
		{ en: "This calls for a dance!", id: "Ayo kita berdansa!" },
	],
	richKid: [
		{ en: "It will do for Mondays.", id: "Bolehlah untuk hari Senin." },
		{ en: "Not bad. Not bad at all.", id: "Lumayan. Boleh juga." },
		{ en: "Better than my yacht!", id: "Lebih keren dari kapal pesiarku!" },
	],
};

export const figureText = {
	grab: { en: "Yoink!", id: "Hap!" },
	escape: { en: "Catch me if you can!", id: "Tangkap aku kalau bisa!" },
	offer: { en: "Let's talk money.", id: "Ayo bicara harga." },
	needsLesson: { en: "Teach me {step}!", id: "Ajari aku {step}!" },
} satisfies TextTable;

/** What the customer says about their order. It is the same each time for one order. */
export function orderLine({ customerType, look }: Pick<OrderSpec, "customerType" | "look">): Text {
	const lines = orderLines[customerType];
	return lines[look % lines.size()];
}

export function reactionLine(customerType: CustomerId, stars: number): Text {
	return reactions[customerType][math.clamp(stars, 1, 3) - 1];
}
