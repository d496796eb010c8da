import assert from "node:assert/strict";
import { test } from "node:test";
import { readEntrants } from "../../client/web/tournament/organiser/pasted_list.js";

const both = "Ada=1900 | Bo=1700";

/** A story, what is pasted, and who is entered. */
const lists = [
  ["names alone", "Ada\nBo Li\n", "Ada | Bo Li"],
  ["nothing", " \n\t\n", ""],
  ["tabs and Windows' line ends", "\ufeffAda\t1900\r\nBo\t1700\r\n", both],
  ["commas", "Ada, 1900\nBo,1700", both],
  ["semicolons, and a decimal comma", "Ada;1899,6\nBo;1700", both],
  ["Chinese commas and wide digits", "小明，１９００\n小红、1700", "小明=1900 | 小红=1700"],
  [
    "spaces",
    "Ada Lovelace 1900\nBo (1700)\n小明1500\nPlayer 12",
    "Ada Lovelace=1900 | Bo=1700 | 小明=1500 | Player 12",
  ],
  ["the rating first", "1900\tAda\n1700\tBo", both],
  ["the rating first, after a space", "1900 Ada\n1700 Bo", both],
  ["rising ratings are no numbering", "1700,Bo\n1900,Ada", "Bo=1700 | Ada=1900"],
  ["a numbering", "1\tAda\t1900\n2\tBo\t1700", both],
  ["a numbering and no ratings", "1,Ada\n2,Bo\n4,Eve", "Ada | Bo | Eve"],
  ["a later part of a numbering", "99\tAda\n100\tBo\n101\tEve", "Ada | Bo | Eve"],
  ["a numbering, and the rating before the name", "1;1900;Ada\n2;1700;Bo", both],
  ["a numbering beside the name", "1. Ada, 1900\n2) Bo, 1700", both],
  ["a chat's sign-up list", "#接龙\n周五比赛\n\n1、小明 1900\n2. 小红", "小明=1900 | 小红"],
  ["empty rows and columns", "\t\t\n\tAda\t\t1900\n\n\t\t\n\tBo\t\t1700\t", both],
  ["rows that are only numbered", "1\tAda\t1900\n2\tBo\t1700\n3\t\t", both],
  ["the first player has no rating", "Eve\nAda\t1900\nBo\t-\nCy\t0", "Eve | Ada=1900 | Bo | Cy=0"],
  ["a heading", "Name\nAda\nBo", "Ada | Bo"],
  ["a title and headings", "Friday, 2026\n\nNo.,Club,Player,Age,Elo\n1,York,Ada,36,1900\n2,Hull,Bo,9,1700", both],
  ["Chinese headings", "报名表\n序号\t姓名\t单位\t等级分\n1\t小明\t一中\t1900", "小明=1900"],
  ["headings between spaces", "姓名 等级分\n小明 1900", "小明=1900"],
  ["headings that are repeated", "Name,Rating\nAda,1900\nName,Rating\nBo,1700", both],
  ["headings in unknown words", "Spieler;DWZ\nAda;1900\nBo;1700", both],
  ["a title over a numbering", "Friday evening\n1\tAda\t1900\n2\tBo\t1700", both],
  ["a title that is not above the names", "Friday evening\n1900\tAda\n1700\tBo", both],
  ["a title with a colon", "Players tonight:\nAda\nBo", "Ada | Bo"],
  ["a name in two columns", "First name,Last name,Rating\nAda,Lovelace,1900", "Ada Lovelace=1900"],
  ["a Chinese name in two columns", "姓\t名\n王\t小明", "王小明"],
  ["quotes", '"Li, Bo","1,700"\n"Ada ""Ace""\nByron",1900?', 'Li, Bo=1700 | Ada "Ace" Byron=1900'],
  ["a comma in a name, between tabs", "Li, Bo\t1700", "Li, Bo=1700"],
  ["quotes inside a name", 'Ada "Ace" Byron\t1900', 'Ada "Ace" Byron=1900'],
  ["one line of names", "小明、小红、小刚", "小明 | 小红 | 小刚"],
  ["odd spaces", "Ada\u00a0 Byron\u200b\t 1900 \n王\u3000明\t1700", "Ada Byron=1900 | 王 明=1700"],
  ["markup is a name like any other", "<b>{}</b>\t1900", "<b>{}</b>=1900"],
];

/** A story, what is pasted, and how the message begins. */
const doubts = [
  ["two texts", "Ada\tYork\t1900", "Line 1: is “Ada” or “York” the name?"],
  ["a comma in a name", "Ada\nLi, Bo", "Line 2: is “Li” or “Bo” the name?"],
  ["two numbers", "\nAda,36,1900\nBo,9,1700", "Line 2: is 36 or 1900 the rating?"],
  ["two headed ratings", "Name,Rating,Blitz rating\nAda,1,2", "Line 1 heads two ratings, “Rating” and “Blitz rating”."],
  ["no names", "1900\n1700", "The list has numbers, but no names."],
  ["a missing name", "Ada\t1900\n\t1700", "Line 2 has no name."],
  ["a word for a rating", "Ada\t1900\nBo\t3 dan", "Line 2: “3 dan” is no rating from 0 to 9999."],
  ["a phone number", "Ada\t13800138000", "Line 1: “13800138000” is no rating"],
  ["a long name", "x".repeat(41), "Line 1: a name has at most 40 characters."],
  ["the same name twice", 'Ada\n"Bo\nLi"\nADA', "Lines 1 and 4 both have “ADA”."],
  ["an open quotation", 'Ada,1900\n"Bo,1700', "Line 2 opens a quotation mark"],
];

for (const [story, text, expected] of lists) {
  test(`a list is read: ${story}`, () => {
    const read = readEntrants(text).entrants.map(({ name, rating }) =>
      rating === undefined ? name : `${name}=${rating}`,
    );
    assert.equal(read.join(" | "), expected);
  });
}

for (const [story, text, message] of doubts) {
  test(`a list is refused: ${story}`, () => {
    assert.throws(
      () => readEntrants(text),
      (/** @type {Error} */ error) => error.message.startsWith(message),
    );
  });
}

test("the rows that are left out are named", () => {
  assert.deepEqual(readEntrants("Friday\nName\tRating\nAda\t1900").skipped, ["Friday", "Name Rating"]);
});
