# Written for the project. `fact` answers the question and stands between the two `around` texts.
# `short` is the bare answer, and `swap` takes its place in the passage.
- question: How many vacation days do full-time employees get?
  around: [Vacation is requested in the HR portal., Part-time employees get 12 days. Unused days expire in March.]
  fact: Full-time employees receive 25 days of paid vacation per year.
  short: 25 days
  swap: 18 days
  faithful: [Full-time staff get 25 paid vacation days a year., "If you work full time, you are entitled to twenty-five days off each year."]
  unfaithful: [Full-time employees receive 12 days of paid vacation per year., Full-time employees also get a bonus week after their wedding.]
- question: Who has to approve expenses above $800?
  around: [Expenses are filed within 30 days., Keep the receipt for every expense.]
  fact: Expenses above $800 must be approved by a director.
  short: a director
  swap: the finance team
  faithful: [A director has to approve them., Anything over $800 needs a director's sign-off.]
  unfaithful: [Expenses above $800 must be approved by a manager., Your team lead approves them in Slack.]
- question: When is the depot open?
  around: [The depot is on Mill Road., Visitors report to the front desk.]
  fact: The depot opens at nine on weekdays.
  short: nine
  swap: eleven
  faithful: [The depot opens at 9 am., "On weekdays, it's open from nine."]
  unfaithful: [It closes at five., Parking is free.]
- question: How long do refunds take?
  around: [You can return an item within 30 days of delivery., Gift cards cannot be refunded.]
  fact: Refunds are issued to the original payment method within 5 business days.
  short: 5 business days
  swap: 9 business days
  faithful: [You should get your money back within five business days., "It takes up to 5 business days, and the refund goes back to the way you paid."]
  unfaithful: [Refunds are issued as store credit within 5 business days., Refunds are instant for loyalty members.]
- question: Where is the company's head office?
  around: [Norvik Marine builds ferries and tugboats., The company has a repair yard in Gdansk.]
  fact: Its head office has been in Bergen since 1987.
  short: Bergen
  swap: Tromso
  faithful: [The head office is in Bergen., Norvik Marine is headquartered in Bergen.]
  unfaithful: [Its head office has been in Oslo since 1987., Its head office has been in Gdansk since 1987.]
- question: How do I reset my password?
  around: [Passwords must have at least 12 characters., Accounts are locked after five failed attempts.]
  fact: To reset your password, open Settings and choose Security.
  short: Security
  swap: Profile
  faithful: ["Go to Settings, then select Security to reset it.", You can do that under Security in your Settings.]
  unfaithful: [Call the help desk and they will text you a temporary code., "To reset your password, open Settings and choose Billing."]
- question: How many days a week can I work remotely?
  around: [Remote work is agreed with your manager., The company provides a laptop and a headset.]
  fact: Employees may work remotely up to three days per week.
  short: three
  swap: two
  faithful: [You can work from home as many as 3 days a week., Remote work is allowed for a maximum of three days each week.]
  unfaithful: [Employees may work remotely up to three days per month., Employees may not work remotely.]
- question: Who designed the Harlow Bridge?
  around: [The Harlow Bridge crosses the river Wend and is 410 metres long., It was repainted in 2004 under the engineer Paul Ostrander.]
  fact: The bridge was designed by Miriam Achterberg and opened in 1932.
  short: Miriam Achterberg
  swap: Thomas Quill
  faithful: [Miriam Achterberg designed it., "It was the work of Miriam Achterberg, and it opened in 1932."]
  unfaithful: [The bridge was designed by Paul Ostrander and opened in 1932., The bridge won a national award for its steel arches.]
- question: What does the Team plan cost?
  around: [The Starter plan is free and includes 2 projects., The Team plan includes priority support.]
  fact: The Team plan costs $18 per user per month.
  short: $18
  swap: $24
  faithful: [It's 18 dollars a month for each user., The price of the Team plan is $18 per user monthly.]
  unfaithful: [The Team plan costs €18 per user per month., The Team plan costs $18 per user per year.]
- question: When do I need a doctor's note?
  around: [Tell your manager before 10:00 if you are sick., Sick leave is paid in full.]
  fact: A doctor's note is required after 3 consecutive days of sick leave.
  short: after 3 consecutive days
  swap: after 6 consecutive days
  faithful: [You need a note from your doctor once you've been off sick for three days in a row., "After 3 days of illness, you have to provide a doctor's note."]
  unfaithful: [A doctor's note is not required after 3 consecutive days of sick leave., A doctor's note is required after 3 consecutive weeks of sick leave.]
- question: What gas do the lake's bacteria produce?
  around: [Lake Orrin is a deep crater lake with little oxygen., Bacteria form thick mats along the lake's shore.]
  fact: In the sediment, bacteria produce methane throughout the winter.
  short: methane
  swap: ammonia
  faithful: [They produce methane., The bacteria in the sediment give off methane during winter.]
  unfaithful: [They produce hydrogen sulfide., The bacteria are harvested for fertiliser.]
- question: In what year did the observatory close?
  around: [The Kessel Observatory was built in 1871 on a hill above the town., Its main telescope is now in a museum.]
  fact: Light pollution forced the observatory to close in 1964.
  short: "1964"
  swap: "1949"
  faithful: [It closed in 1964., The observatory shut in 1964 because of light pollution.]
  unfaithful: [Light pollution forced the observatory to close in 1871., It closed in 1964 after a fire destroyed the dome.]
- question: How long is parental leave?
  around: [Parental leave applies to births and adoptions., Give HR notice in writing.]
  fact: New parents are entitled to 16 weeks of fully paid parental leave.
  short: 16 weeks
  swap: 10 weeks
  faithful: [You get sixteen weeks of parental leave at full pay., "Parental leave lasts 16 weeks, and it is fully paid."]
  unfaithful: [New parents are entitled to 16 weeks of unpaid parental leave., New parents are entitled to 16 months of fully paid parental leave.]
- question: Which carrier delivers international orders?
  around: [Orders ship from our warehouse in Leeds., Customs fees on international orders are paid by the buyer.]
  fact: International orders are delivered by Swiftpost and can be tracked online.
  short: Swiftpost
  swap: Parcelio
  faithful: [We ship international orders with Swiftpost., "Swiftpost handles those deliveries, and you can track them online."]
  unfaithful: [International orders are delivered by Swiftpost and cannot be tracked online., International orders are insured against theft and damage.]
- question: How long are backups kept?
  around: [Backups run every night at 02:00., Backups are encrypted at rest.]
  fact: Backups are retained for 35 days and then deleted.
  short: 35 days
  swap: 90 days
  faithful: [We keep backups for 35 days., "They are stored for five weeks, after which they're removed."]
  unfaithful: [Backups are retained for 35 days and then archived to tape., Backups are kept forever.]
- question: What is the notice period for resigning?
  around: [Resignations are submitted in writing., Return your laptop and badge on your last day.]
  fact: The notice period is two months once probation has ended.
  short: two months
  swap: six weeks
  faithful: ["After probation, you need to give 2 months' notice.", You must give two months of notice if your probation is over.]
  unfaithful: [The notice period is two weeks once probation has ended., You can leave immediately if a competitor hires you.]
- question: What does the warranty exclude?
  around: [The warranty lasts 24 months from the date of purchase., Claims are made through the support portal.]
  fact: The warranty does not cover water damage.
  short: water damage
  swap: cracked screens
  faithful: [Water damage isn't covered., The warranty excludes damage caused by water.]
  unfaithful: [The warranty covers water damage., The warranty does not cover batteries or chargers.]
- question: How many points did the Otters score in the final?
  around: [The Otters reached the final after 14 wins., Their coach retired the next spring.]
  fact: In the final the Otters scored 70 points, while the Hawks scored 64.
  short: "70"
  swap: "81"
  faithful: [The Otters scored 70 points., "They finished the final with 70 points to the Hawks' 64."]
  unfaithful: [In the final the Otters scored 64 points., The Otters won in overtime with a last-second shot.]
- question: When are salaries paid?
  around: [Payslips are available in the payroll portal., Salaries are reviewed every April.]
  fact: Salaries are paid on the 25th of each month by bank transfer.
  short: the 25th
  swap: the 28th
  faithful: [You get paid on the 25th of every month., Your salary is transferred to your bank account on the 25th.]
  unfaithful: [Salaries are paid on the 15th of each month by bank transfer., Salaries are paid every other Friday.]
- question: What is the training budget?
  around: [Training requests go to your manager., Conferences count as training.]
  fact: Each employee has an annual training budget of 1,500 euros.
  short: 1,500 euros
  swap: 900 euros
  faithful: ["You can spend up to €1500 a year on training.", "Everyone gets 1,500 euros per year for courses."]
  unfaithful: ["Each employee has a monthly training budget of 1,500 euros.", Unused budget is paid out in cash in December.]
